import { mat3, mat4, vec3 } from 'gl-matrix';
import type { Size } from '../rect';
import type { Point } from '../vector';

/** In radians. Yaw takes the right side away, pitch takes the top away, and roll turns clockwise. */
export interface Pose {
  readonly yaw: number;
  readonly pitch: number;
  readonly roll: number;
}

export interface Tilt extends Pose {
  /** How far away the camera is. Without it, the view is orthographic. */
  readonly distance?: number | undefined;
}

/** `depth` is the homogeneous w: 1 on the untilted plane, and more when farther away. */
export interface ProjectedPoint extends Point {
  readonly depth: number;
}

export interface Projection {
  readonly apply: (point: Point) => ProjectedPoint;
  /** Nothing for a point beyond the plane's horizon. */
  readonly applyInverse: (point: Point) => Point | undefined;
}

/** A point that has come closer to the camera than this is held there, or it would flip behind it. */
const MIN_DEPTH = 0.05;

/** gl-matrix would default to float32. */
const zeros = (length: number): number[] => Array<number>(length).fill(0);

/** x points right, y down, and z into the screen. */
export function rotationAboutAxis(axis: vec3, radians: number): mat4 {
  return mat4.fromRotation(zeros(16), radians, axis);
}

/** From the pixels of a canvas to clip space. */
export function orthographicProjection({ width, height }: Size): mat4 {
  return mat4.ortho(zeros(16), 0, width, height, 0, -1, 1);
}

/** How a flat card looks when it is turned about `pivot`, scaled to be unchanged when it is not. */
export function tiltProjection({ yaw, pitch, roll, distance }: Tilt, pivot: Point): Projection {
  // Any canvas will do, since the same one is used on the way into clip space and out.
  const canvas = { width: 2, height: 2 };
  const eye = distance ?? 1;
  const lens =
    distance === undefined
      ? mat4.ortho(zeros(16), -1, 1, -1, 1, 0, 2 * eye)
      : mat4.perspective(zeros(16), 2 * Math.atan(1 / eye), 1, MIN_DEPTH * eye, Infinity);
  const m = [
    mat4.fromTranslation(zeros(16), [pivot.x - 1, pivot.y - 1, 0]),
    mat4.invert(zeros(16), orthographicProjection(canvas))!,
    lens,
    mat4.lookAt(zeros(16), [0, 0, -eye], [0, 0, 0], [0, -1, 0]),
    rotationAboutAxis([0, 0, 1], roll),
    rotationAboutAxis([0, -1, 0], yaw),
    rotationAboutAxis([-1, 0, 0], pitch),
    mat4.fromTranslation(zeros(16), [-pivot.x, -pivot.y, 0]),
  ].reduce((left, right) => mat4.multiply(left, left, right));

  // The card has no z and the screen needs none, which leaves a homography.
  const forwards = [0, 1, 3, 4, 5, 7, 12, 13, 15].map((index) => m[index]! / eye);
  const backwards = mat3.invert(zeros(9), forwards);
  const map = (matrix: mat3, { x, y }: Point): number[] =>
    vec3.transformMat3(zeros(3), [x, y, 1], matrix) as number[];
  return {
    apply(point) {
      const [x = 0, y = 0, w = 1] = map(forwards, point);
      const depth = Math.max(MIN_DEPTH, w);
      return { x: pivot.x + (x - pivot.x * w) / depth, y: pivot.y + (y - pivot.y * w) / depth, depth };
    },
    applyInverse(point) {
      const [x = 0, y = 0, w = 0] = backwards ? map(backwards, point) : [];
      return w > 0 ? { x: x / w, y: y / w } : undefined;
    },
  };
}
