import type { Editor, Handle, Mark } from '@warpboard/editor';
import { evenKnots, Matrix, nearestSimilarity, polar, toFlat, type Point } from '@warpboard/editor-utils';
import { MIDDLE, type PictureTilt } from '@warpboard/elements';
import { shownPicture } from '../picture/selected-picture';

const RADIUS = 64;
const HALF_TURN = evenKnots(25).map((share) => (share - 0.5) * Math.PI);

/** The on-canvas control: a ball whose knob points the way that the picture faces, in a ring for the roll. */
export class Gimbal {
  /** From the unit ball, before the roll, to the viewport. */
  readonly unrolled: Matrix;
  readonly rolled: Matrix;

  constructor(
    editor: Editor,
    private readonly pose: PictureTilt,
  ) {
    const { view, shape, toScreen } = shownPicture(editor);
    const { width, height } = shape.element;
    const pivot = pose.pivot ?? MIDDLE;
    const { x, y } = toScreen({ x: pivot.x * width, y: pivot.y * height });
    const facing = nearestSimilarity(view.world);
    this.unrolled = facing.scale(RADIUS / facing.meanScale).translate(x, y);
    this.rolled = this.unrolled.clone().append(new Matrix().rotate(pose.roll));
  }

  get handles(): Handle[] {
    return [
      { name: 'turn', ...this.onBall(this.pose.yaw, this.pose.pitch) },
      { name: 'roll', ...this.rolled.apply({ x: 0, y: -1.3 }) },
    ];
  }

  get marks(): Mark[] {
    const { yaw, pitch } = this.pose;
    const curve = (points: Point[]): Mark => ({ style: 'wire', points: toFlat(points), closed: false });
    const [turn, roll] = this.handles;
    return [
      curve(evenKnots(49).map((share) => this.rolled.apply(polar(2 * Math.PI * share, 1)))),
      curve(HALF_TURN.map((angle) => this.onBall(yaw, angle))),
      curve(HALF_TURN.map((angle) => this.onBall(angle, pitch))),
      curve([this.rolled.apply({ x: 0, y: -1 }), roll!]),
      { style: 'chosen-knob', ...turn! },
      { style: 'knob', ...roll! },
    ];
  }

  private onBall(yaw: number, pitch: number): Point {
    return this.rolled.apply({ x: Math.sin(yaw) * Math.cos(pitch), y: -Math.sin(pitch) });
  }
}
