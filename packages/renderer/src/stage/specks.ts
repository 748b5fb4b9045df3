import { Extent, norm, signedArea, type Matrix } from '@warpboard/editor-utils';
import { alphaOf } from '../color';
import type { BoxPrimitive, Contour, PathPrimitive, ShapePrimitive } from '../drawing';
import { leanOf, pixelBoxOf, type PixelBox } from '../geometry/pixel-box';
import { isPlain, type Ink, type SpeckPainter } from './painter';

/** Below this many pixels, a shape cannot be told from a box with the same amount of ink. */
export const SPECK_SIZE = 3;

const extent = new Extent();

/** Paints a shape as a speck if it is too small for its form to show, and says whether it did. */
export function paintShapeAsSpeck(
  painter: SpeckPainter,
  shape: ShapePrimitive,
  matrix: Matrix,
  ink: Ink,
): boolean {
  if (!isPlain(ink)) return false;
  return shape.kind === 'path'
    ? paintPath(painter, shape, matrix, ink)
    : paintBox(painter, shape, matrix, ink);
}

function paintBox(painter: SpeckPainter, shape: BoxPrimitive, matrix: Matrix, ink: Ink): boolean {
  const box = pixelBoxOf(shape, matrix, ink.strokeRadius);
  const long = Math.max(box.halfWidth, box.halfHeight);
  const short = Math.min(box.halfWidth, box.halfHeight);
  if (2 * long > SPECK_SIZE || leanOf(shape, matrix) > SPECK_SIZE) return false;
  const quarters = shape.kind === 'ellipse' ? Math.PI : 4;
  const inner = quarters * (long - 2 * ink.strokeRadius) * Math.max(0, short - 2 * ink.strokeRadius);
  paintMixed(painter, box, ink, inner, quarters * long * short - inner);
  return true;
}

function paintPath(painter: SpeckPainter, path: PathPrimitive, matrix: Matrix, ink: Ink): boolean {
  const scale = matrix.meanScale;
  const { points, closed, branches } = path;
  extent.clear().addFlat(points);
  if (branches) for (const branch of branches) extent.addFlat(branch.points);
  const local = extent.toRect();
  const radius = ink.strokeRadius;
  const size = norm(local.width * norm(matrix.a, matrix.b), local.height * norm(matrix.c, matrix.d));
  if (size + 2 * radius > SPECK_SIZE) return points.length === 0;

  let strokeArea = strokeAreaOf(path, radius, scale);
  if (branches) for (const branch of branches) strokeArea += strokeAreaOf(branch, radius, scale);
  const box = pixelBoxOf(local, matrix, radius);
  strokeArea = Math.min(strokeArea, 4 * box.halfWidth * box.halfHeight);
  const fillArea = closed ? Math.max(0, Math.abs(signedArea(points)) * scale * scale - strokeArea / 2) : 0;
  paintMixed(painter, box, ink, fillArea, strokeArea);
  return true;
}

function strokeAreaOf({ points, closed, widths }: Contour, radius: number, scale: number): number {
  let area = closed ? 0 : Math.PI * radius * radius;
  for (let from = closed ? points.length - 2 : 0, to = 0; to < points.length; from = to, to += 2) {
    const length = norm(points[to]! - points[from]!, points[to + 1]! - points[from + 1]!) * scale;
    area += 2 * radius * length * (widths?.[to / 2] ?? 1);
  }
  return area;
}

/** The colour mixes fill and stroke by the areas that they cover. */
function paintMixed(
  painter: SpeckPainter,
  box: PixelBox,
  ink: Ink,
  fillArea: number,
  strokeArea: number,
): void {
  const fillInk = fillArea * alphaOf(ink.fill);
  const total = fillInk + strokeArea * alphaOf(ink.stroke);
  if (!(total > 0)) return;
  let color = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const stroke = (ink.stroke >> shift) & 255;
    color |= Math.round(stroke + ((((ink.fill >> shift) & 255) - stroke) * fillInk) / total) << shift;
  }
  painter.drawSpeck(box, color, total * ink.opacity);
}
