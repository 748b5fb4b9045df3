import { add, dot, multiply, polar, roundTo, subtract, type Point } from '@warpboard/editor-utils';

export const ANGLE_STEP = Math.PI / 12;

/** The nearest point on a ray from `origin` at a multiple of 15 degrees. */
export function atSteppedAngle(origin: Point, point: Point): Point {
  const reach = subtract(point, origin);
  const { x, y } = polar(roundTo(Math.atan2(reach.y, reach.x), ANGLE_STEP), 1);
  // cos(90 degrees) is not quite 0, and an upright line should have no width at all.
  const ray = { x: roundTo(x, 1e-12), y: roundTo(y, 1e-12) };
  return add(origin, multiply(ray, dot(reach, ray)));
}
