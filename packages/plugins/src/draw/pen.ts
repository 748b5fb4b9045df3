import type { ElementRecord, Props } from '@warpboard/document';
import type { Editor, Gesture, InputHandler, PointerInput } from '@warpboard/editor';
import { add, distance, polar, roundTo, toFlat, type Point } from '@warpboard/editor-utils';
import { bodyOf, WetInk, type PathPrimitive } from '@warpboard/renderer';
import { ANGLE_STEP } from '../shared/angle-steps';
import { styledRecord } from '../style/styled-records';
import { elementThrough } from './line';
import { Trail, type Sample } from './trail';

/** Samples are averaged over this much of the stroke on screen. A mouse needs more, to take out the pixel grid's stairs. */
const SMOOTHING_PIXELS = { mouse: 9, touch: 7, pen: 4 };
const PIECE_POINTS = 24;
/** Without a stylus, ink thins with speed as a nib's does: the pressure when slow and when fast. */
const NIB = { start: 0.5, slow: 0.66, fast: 0.36, fastPixelsPerEvent: 32, easingPixels: 24 };

/** One freehand stroke. While Shift is held it runs straight, in steps of 15 degrees. */
export class Stroke implements Gesture {
  private readonly trail: Trail;
  /** Of the type and style to be drawn, at the origin. */
  private readonly blank: ElementRecord;
  private readonly wet: WetInk;
  private pointsInPieces = 0;
  private pointer: Point;
  /** Where the straight part ends, while there is one. */
  private straightEnd: Sample | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly type: string,
    private readonly press: PointerInput,
  ) {
    const pressure = press.device === 'pen' ? press.pressure : NIB.start;
    this.trail = new Trail(
      { ...press.world, pressure },
      SMOOTHING_PIXELS[press.device] / editor.viewport.zoom,
    );
    this.blank = styledRecord(editor, { type });
    this.wet = new WetInk(this.blank);
    this.pointer = press.world;
    this.show();
  }

  move(input: PointerInput): void {
    const travel = distance(input.world, this.pointer);
    this.pointer = input.world;
    if (input.shift) this.aimStraight(input.world);
    // Letting go of Shift is a move of no length, which must not bend the straight part back to the pointer.
    else if (travel > 0 || input.samples || !this.straightEnd) this.follow(input, travel);
    this.show();
  }

  /** A pointer can come up beyond its last move, and by then it has no pressure. */
  lift({ id, point, world }: PointerInput): void {
    const shown = this.editor.input.pointer;
    if (shown && id === this.press.id)
      this.move({ ...shown, point, world, pressure: this.trail.last.pressure });
  }

  end(): void {
    this.editor.commit({ put: [this.record()] });
  }

  private readonly record = (): ElementRecord => {
    const points = this.pointsFrom(0);
    const element = elementThrough(this.type, points);
    const props = { ...element.props, ...this.pressuresOf(points) };
    return styledRecord(this.editor, { ...element, props });
  };

  private aimStraight({ x, y }: Point): void {
    const { last } = this.trail;
    const heading = roundTo(Math.atan2(y - last.y, x - last.x), ANGLE_STEP);
    const end = add(last, polar(heading, distance({ x, y }, last)));
    this.straightEnd = distance(end, last) > 0 ? { ...end, pressure: last.pressure } : undefined;
  }

  private follow(input: PointerInput, travel: number): void {
    const { trail } = this;
    const { viewport } = this.editor;
    if (this.straightEnd) trail.leapTo(this.straightEnd);
    this.straightEnd = undefined;
    // Browsers send one move a frame, however often the device reports, so its length is a speed.
    const haste = Math.min(1, (travel * viewport.zoom) / NIB.fastPixelsPerEvent);
    const target = NIB.slow + (NIB.fast - NIB.slow) * haste;
    for (const { point, pressure } of input.samples ?? [input]) {
      const world = viewport.getLocalPoint(point);
      const kept = Math.exp((-distance(world, trail.last) * viewport.zoom) / NIB.easingPixels);
      const eased = target + (trail.last.pressure - target) * kept;
      trail.add({ ...world, pressure: this.press.device === 'pen' ? pressure : eased });
    }
  }

  private show(): void {
    const { settled } = this.trail;
    // Each piece begins with the point that ends the one before.
    for (; settled.length > this.pointsInPieces + PIECE_POINTS; this.pointsInPieces += PIECE_POINTS)
      this.wet.addPiece(
        this.pathThrough(settled.slice(this.pointsInPieces, this.pointsInPieces + PIECE_POINTS + 1)),
      );
    this.wet.setTip(this.pathThrough(this.pointsFrom(this.pointsInPieces)));
    this.editor.preview.setDraft({ wet: this.wet, wetRecord: this.record });
  }

  private pointsFrom(index: number): Sample[] {
    const { trail, straightEnd } = this;
    const points = trail.settled.slice(index).concat(trail.unsettled);
    if (!straightEnd) return points;
    return points.concat(points.length > 1 ? [trail.last, straightEnd] : [straightEnd]);
  }

  private pressuresOf(points: readonly Sample[]): Props {
    const feelsPressure = 'pressures' in this.editor.types.require(this.type).defaults;
    return feelsPressure ? { pressures: points.map(({ pressure }) => roundTo(pressure * 100, 1) / 100) } : {};
  }

  private pathThrough(points: readonly Sample[]): PathPrimitive {
    const props = { ...this.blank.props, points: toFlat(points), ...this.pressuresOf(points) };
    return bodyOf(this.editor.types.draw({ ...this.blank, props })) as PathPrimitive;
  }
}

/** Other gestures end where they were last shown, but a stroke takes its very last sample. */
export const lastSample = ({ input }: Editor): InputHandler => ({
  pointerUp(release) {
    if (input.gesture instanceof Stroke) input.gesture.lift(release);
    return false;
  },
});
