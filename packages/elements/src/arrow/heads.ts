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

const SHAPES: Record<Exclude<Head, 'none'>, HeadShape> = {
  arrow: { points: [-0.9, -0.52, 0, 0, -0.9, 0.52], closed: false, covers: 0 },
  triangle: { points: [-0.85, -0.42, 0, 0, -0.85, 0.42], closed: true, covers: 0.85 },
  dot: { points: DOT, closed: true, covers: 0.6 },
  diamond: { points: [0, 0, -0.6, 0.36, -1.2, 0, -0.6, -0.36], closed: true, covers: 1.2 },
  bar: { points: [0, -0.55, 0, 0.55], closed: false, covers: 0 },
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
