import { clamp, lerp, type Point } from '@warpboard/editor-utils';
/** Bézier controls for a Catmull-Rom curve through flat points. Unlike a `smooth` path, it rounds every corner. */
export function curveControls(points: readonly number[]): number[] {
  const last = points.length / 2 - 1;
  const at = (index: number, axis: number): number => points[2 * clamp(index, 0, last) + axis]!;
  const handle = (index: number, axis: number, way: number): number =>
    at(index, axis) + (way * (at(index + 1, axis) - at(index - 1, axis))) / 6;
  const controls: number[] = [];
  for (let i = 0; i < last; i++)
    controls.push(handle(i, 0, 1), handle(i, 1, 1), handle(i + 1, 0, -1), handle(i + 1, 1, -1));
  return controls;
}

const STEPS = 16;

/** A Bézier curve as short straight pieces. */
export function cubicPoints(start: Point, first: Point, second: Point, end: Point): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const t = step / STEPS;
    const middle = lerp(first, second, t);
    return lerp(lerp(lerp(start, first, t), middle, t), lerp(middle, lerp(second, end, t), t), t);
  });
}
