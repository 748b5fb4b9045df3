import { Editor } from '@warpboard/editor';
import { defaultElements } from '@warpboard/elements';
import { defaultPlugins } from '..';

const FRAME_MS = 16;
const MODIFIERS = { Shift: 'shift', Alt: 'alt', Control: 'mod' };

function codeOf(key) {
  if (key === ' ') return 'Space';
  if (/^\d$/.test(key)) return `Digit${key}`;
  return /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
}

/**
 * A user's hands on a headless editor of 1280x800, in which every letter is half an em wide.
 * Pointer positions are viewport pixels.
 */
class Driver {
  editor;
  private now = 0;
  private pendingFrames = [];
  private held = { shift: false, alt: false, mod: false };
  private point = { x: 0, y: 0 };

  constructor(options) {
    let count = 0;
    this.editor = new Editor({
      elements: defaultElements,
      plugins: defaultPlugins,
      clock: { now: () => this.now, requestFrame: (callback) => this.pendingFrames.push(callback) },
      measureText: (text) => text.length / 2,
      createId: () => `e${count++}`,
      ...options,
    });
    this.editor.viewport.resize(1280, 800);
  }

  /** Every record, in an order that does not depend on history. */
  get board() {
    return [...this.editor.store.all()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  get selected() {
    return this.editor.getSelectedIds().sort();
  }

  get topmost() {
    return this.editor.getElement(this.editor.getAllElementIds().at(-1));
  }

  get wantsFrame() {
    return this.pendingFrames.length > 0;
  }

  /** A filled rectangle, unless `fields` say otherwise. */
  add(x, y, width, height, fields = {}) {
    return this.editor.createElements([
      { type: 'rectangle', x, y, width, height, props: { fill: 'red' }, ...fields },
    ])[0];
  }

  /** Locks an element, and gives back its id. */
  lock(id) {
    this.editor.commit({ put: [{ ...this.editor.store.get(id), locked: true }] });
    return id;
  }

  down(x, y, pointer = {}) {
    return this.send('pointerDown', { x, y }, pointer);
  }

  move(x, y, pointer = {}) {
    return this.send('pointerMove', { x, y }, pointer);
  }

  up(pointer = {}) {
    return this.send('pointerUp', this.point, pointer);
  }

  click(x, y) {
    return this.down(x, y).up();
  }

  doubleClick(x, y) {
    return this.click(x, y).click(x, y).send('doubleClick', this.point);
  }

  drag(fromX, fromY, toX, toY) {
    return this.down(fromX, fromY)
      .move((fromX + toX) / 2, (fromY + toY) / 2)
      .move(toX, toY)
      .up();
  }

  /** Presses at the first point and moves through the others, without letting go. */
  trace([x, y], ...rest) {
    this.down(x, y);
    for (const point of rest) this.move(...point);
    return this;
  }

  marks(style) {
    return this.editor.input.marks.filter((mark) => mark.style === style);
  }

  handle(name) {
    return this.editor.getHandles().find((handle) => handle.name === name);
  }

  grab(name) {
    const { x, y } = this.handle(name);
    return this.down(x, y);
  }

  moveBy(x, y) {
    return this.move(this.point.x + x, this.point.y + y);
  }

  /** Drags a handle by an offset. The detour makes even a tiny offset a drag. */
  pull(name, x, y) {
    return this.grab(name)
      .moveBy(20, 20)
      .moveBy(x - 20, y - 20)
      .up();
  }

  wheel(x, y, deltaX, deltaY) {
    this.editor.input.wheel({
      point: { x, y },
      delta: { x: deltaX, y: deltaY },
      zooms: this.held.mod,
      shift: this.held.shift,
    });
    return this;
  }

  hold(...keys) {
    for (const key of keys) this.sendKey('keyDown', key, true);
    return this;
  }

  release(...keys) {
    for (const key of keys) this.sendKey('keyUp', key, false);
    return this;
  }

  /** Presses keys together and lets them go: `key('Control', 'z')`. */
  key(...keys) {
    return this.hold(...keys).release(...keys.toReversed());
  }

  wait(milliseconds) {
    for (const end = this.now + milliseconds; this.now < end;) {
      this.now = Math.min(end, this.now + FRAME_MS);
      for (const frame of this.pendingFrames.splice(0)) frame();
    }
    return this;
  }

  private send(event, point, pointer = {}) {
    this.point = point;
    this.editor.input[event]({
      id: 1,
      device: 'mouse',
      button: 0,
      pressure: 0.5,
      point,
      ...this.held,
      ...pointer,
    });
    return this;
  }

  private sendKey(event, key, isDown) {
    if (key in MODIFIERS) this.held[MODIFIERS[key]] = isDown;
    this.editor.input[event]({ key, code: codeOf(key), ...this.held });
  }
}

export function start(options = {}) {
  const user = new Driver(options);
  return { user, editor: user.editor };
}
