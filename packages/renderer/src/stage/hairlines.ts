import { norm, type Matrix } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';
import type { PathPrimitive } from '../drawing';
import type { ViewModel } from '../scene/view-model';
import type { Dust } from './dust';
import { isPlain } from './painter';

/** In pixels: the thickest stroke that is no more than a faint trace, and the largest element that may be dusted. */
const MAX_WIDTH = 0.35;
const MAX_SIZE = 48;
/** A speck is left for about each stretch of this many pixels. */
const STRIDE = 0.8;

/** The element's one path, if it is a small, plain, open stroke far thinner than a pixel. */
export function hairlineOf(view: ViewModel, zoom: number): PathPrimitive | undefined {
  if (
    Math.max(view.maxX - view.minX, view.maxY - view.minY) * zoom > MAX_SIZE ||
    2 * view.reach * zoom > MAX_WIDTH
  )
    return undefined;
  const path = view.drawing[0];
  const isPlainStroke =
    view.drawing.length === 1 &&
    path?.kind === 'path' &&
    !path.closed &&
    !path.controls &&
    !path.branches &&
    isPlain(path);
  // A curve through few points strays too far from the straight lines between them.
  return isPlainStroke && (!path.smooth || path.points.length > MAX_SIZE) ? path : undefined;
}

/** Spreads a stroke's ink along it. `width` is in the pixels that `matrix` leads to. */
export function dustHairline(
  dust: Pick<Dust, 'add'>,
  { points, widths }: PathPrimitive,
  matrix: Matrix,
  color: PackedColor,
  width: number,
): void {
  const { a, b, c, d, tx, ty } = matrix;
  let x = a * points[0]! + c * points[1]! + tx;
  let y = b * points[0]! + d * points[1]! + ty;
  let ink = 0;
  let travel = 0;
  for (let i = 2; i < points.length; i += 2) {
    const dx = a * points[i]! + c * points[i + 1]! + tx - x;
    const dy = b * points[i]! + d * points[i + 1]! + ty - y;
    const length = norm(dx, dy);
    const steps = Math.ceil(length / STRIDE);
    for (let step = 0; step < steps; step++) {
      ink += (width * (widths?.[i / 2] ?? 1) * length) / steps;
      travel += length / steps;
      if (travel < STRIDE / 2 && i < points.length - 2) continue;
      dust.add(x + (dx * (step + 0.5)) / steps, y + (dy * (step + 0.5)) / steps, 0, 0, color, ink);
      ink = travel = 0;
    }
    x += dx;
    y += dy;
  }
}
