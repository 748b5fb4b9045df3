import { Matrix, type Point } from '@warpboard/editor-utils';
import type { Head } from './props';

interface HeadShape {
  /** Pointing right, with the tip at the origin, for a head of size 1. */
  readonly points: readonly number[];
  readonly closed: boolean;
  /** How much of the shaft it takes the place of. */
  readonly covers: number;
}

const DOT_STEPS = 32;
const DOT = Array.from({ length: DOT_STEPS }, (_, i) => (2 * Math.PI * i) / DOT_STEPS).flatMap((turn) => [
  0.3 * (Math.cos(turn) - 1),
  0.3 * Math.sin(turn),
]);

const TRIANGLE = [-0.85, -0.42, 0, 0, -0.85, 0.42];
const DIAMOND = [0, 0, -0.6, 0.36, -1.2, 0, -0.6, -0.36];
const CROWS_FOOT = [0, -0.45, -0.8, 0, 0, 0.45, -0.8, 0];

const open = (points: readonly number[], covers = 0): HeadShape => ({ points, closed: false, covers });
const ring = (points: readonly number[], back = 0): number[] =>
  [...points, points[0]!, points[1]!].map((value, i) => (i % 2 ? value : value - back));
/** A stroke across the shaft that begins and ends on it, so that marks can be joined into one line. */
const tick = (back: number): number[] => [-back, 0, -back, -0.45, -back, 0.45, -back, 0];

const SHAPES: Record<Exclude<Head, 'none'>, HeadShape> = {
  arrow: open([-0.9, -0.52, 0, 0, -0.9, 0.52]),
  triangle: { points: TRIANGLE, closed: true, covers: 0.85 },
  dot: { points: DOT, closed: true, covers: 0.6 },
  diamond: { points: DIAMOND, closed: true, covers: 1.2 },
  bar: open([0, -0.55, 0, 0.55]),
  'hollow-triangle': open(ring(TRIANGLE), 0.85),
  'hollow-dot': open(ring(DOT), 0.6),
  'hollow-diamond': open(ring(DIAMOND), 1.2),
  square: open(ring([0, -0.35, 0, 0.35, -0.7, 0.35, -0.7, -0.35]), 0.7),
  inverted: open(ring([0, -0.42, 0, 0.42, -0.85, 0]), 0.85),
  one: open(tick(0.8)),
  many: open(CROWS_FOOT),
  'one-or-many': open([...CROWS_FOOT, ...tick(0.8)]),
  'exactly-one': open([...tick(0.5), ...tick(0.9)]),
  'zero-or-one': open([0, 0, ...tick(0.5), ...ring(DOT, 0.9)], 1.5),
  'zero-or-many': open([...CROWS_FOOT, 0, 0, ...ring(DOT, 0.9)], 1.5),
};

export const headSize = (strokeWidth: number): number => 8 + 2.5 * strokeWidth;

/** A head that points from `from` to `tip`. */
export function headAt(head: Head, from: Point, tip: Point, size: number): HeadShape | undefined {
  if (head === 'none') return undefined;
  const { points, closed, covers } = SHAPES[head];
  const matrix = new Matrix()
    .scale(size)
    .rotate(Math.atan2(tip.y - from.y, tip.x - from.x))
    .translate(tip.x, tip.y);
  return { points: matrix.applyToFlat<number[]>(points, []), closed, covers: covers * size };
}
