import { BOARDS } from './boards.js';

/**
 * What each product's page provides as `window.adapter`. Points are in window pixels, and a camera
 * `{ x, y, zoom }` maps a world point to `point * zoom + (x, y)`.
 *
 * @typedef {object} Adapter
 * @property {(elements: object[]) => unknown} convert Board elements to the product's own form. Not timed.
 * @property {(converted: any) => void | Promise<void>} load
 * @property {() => number} countElements
 * @property {() => number} countSelected
 * @property {(layer: 'board' | 'overlay') => number} countRepaints Grows whenever the layer is repainted.
 * @property {() => object} getCamera
 * @property {(camera: object) => void} setCamera
 * @property {(index: number) => object} getPose World centre and rotation of a loaded element.
 * @property {() => object} getRotateHandle
 * @property {() => void} clearSelection
 * @property {(format: string, scale: number) => Promise<Blob>} [exportAs] The whole board.
 * @property {() => void} [selectAll] For a product that has no shortcut for it.
 * @property {() => Promise<void>} [whenSettled] For a product that goes on working after its picture is sharp, as by saving.
 * @property {() => Promise<void>} [whenSharp] For a product that refines its picture over several frames.
 */

// Longer than the delay after which a peer redraws a zoomed picture.
const QUIET_MS = 350;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** The half of the benchmark that runs in the page, the same for every product. */
export class Harness {
  #adapter;
  #converted;
  #recording;
  #settledRepaints;
  #lastInputTime = 0;

  /** @param {Adapter} adapter */
  constructor(adapter) {
    this.#adapter = adapter;
    const noteInput = (event) => (this.#lastInputTime = event.timeStamp);
    for (const type of ['pointerup', 'wheel', 'keydown']) {
      addEventListener(type, noteInput, { capture: true, passive: true });
    }
  }

  /** Generates the board here, since a million elements are too many to send. Returns its description. */
  prepareBoard(kind, size, seed) {
    const { elements, ...board } = BOARDS[kind](size, seed);
    return { ...board, count: this.prepareElements(elements) };
  }

  /** Returns how many there are. */
  prepareElements(elements) {
    this.#converted = this.#adapter.convert(elements);
    return elements.length;
  }

  /** Returns the milliseconds from handing over the elements until they are on screen. */
  async loadBoard() {
    const repaintsBefore = this.#adapter.countRepaints('board');
    const start = performance.now();
    await this.#adapter.load(this.#converted);
    this.#converted = undefined;
    while (this.#adapter.countRepaints('board') === repaintsBefore) await nextFrame();
    await this.#adapter.whenSharp?.();
    // The browser rasterises after the script has drawn, and holds back the next frames until it has.
    await nextFrame();
    await nextFrame();
    return performance.now() - start;
  }

  /** Announces each animation frame to the driver, and notes the time of those that follow a repaint. */
  startRecording(layer) {
    const recording = { times: [], request: 0 };
    let seen = this.#adapter.countRepaints(layer);
    const sample = () => {
      const repaints = this.#adapter.countRepaints(layer);
      if (repaints !== seen) recording.times.push(performance.now());
      seen = repaints;
      window.announceFrame(String(recording.times.length));
      recording.request = requestAnimationFrame(sample);
    };
    recording.request = requestAnimationFrame(sample);
    this.#recording = recording;
  }

  /** Returns the milliseconds between consecutive repaints. */
  stopRecording() {
    const { times, request } = this.#recording;
    cancelAnimationFrame(request);
    return times.slice(1).map((time, index) => time - times[index]);
  }

  /** Milliseconds from the last input until the picture is sharp, for a product that can tell. */
  async timeUntilSharp() {
    if (!this.#adapter.whenSharp) return undefined;
    await this.#adapter.whenSharp();
    await nextFrame();
    return performance.now() - this.#lastInputTime;
  }

  /** Waits until the product has stopped painting, so that one step's work is not billed to the next. */
  async settle() {
    await this.#adapter.whenSettled?.();
    // Three frames give a change that has just been asked for the time to be painted.
    let quietFrames = 0;
    let quietAt = 0;
    while (quietFrames < 3 || performance.now() < quietAt) {
      await nextFrame();
      quietFrames++;
      const repaints = this.#adapter.countRepaints('board');
      if (repaints === this.#settledRepaints) continue;
      this.#settledRepaints = repaints;
      quietFrames = 0;
      quietAt = performance.now() + QUIET_MS;
    }
  }

  /** Resolves once the zoom has reached the target from its present side. */
  async whenZoomReaches(target) {
    const side = () => Math.sign(target - this.#adapter.getCamera().zoom);
    const startingSide = side();
    while (startingSide !== 0 && side() === startingSide) await nextFrame();
  }
}
