import { Extent, norm, padRect, signedArea, type Matrix, type Rect } from '@warpboard/editor-utils';
import { alphaOf, withAlpha } from '../color';
import type { BoxPrimitive, PathPrimitive, ShapePrimitive } from '../drawing';
import { outlineOf } from '../geometry/outline';
import { inkOf, type Ink } from '../stage/painter';
import { Kind, type Batch } from './batch';
import { addBox, addMixedSpeck, type PixelBox } from './box-quad';
import { addFill } from './polygon-fill';
import { addStroke } from './stroke-strip';

const CURVE_TOLERANCE = 0.12;
/** A path smaller than this many pixels is painted as a speck. */
const SPECK_SIZE = 3;
/** Beyond this half size, float32 in the shader would roughen the edge. */
const MAX_QUAD_PIXELS = 8192;
/** Beyond this half size, a strip round a hollow shape is less work than a quad that is mostly empty. */
const MAX_HOLLOW_QUAD_PIXELS = 24;
const extent = new Extent();

/** Paints something on a layer of its own, then fades the layer as a whole. */
export type Isolate = (bounds: Rect, opacity: number, paint: (layer: Batch) => void) => void;

/** Adds a shape in the cheapest form that looks right at its size on screen. */
export function addShape(
  batch: Batch,
  shape: ShapePrimitive,
  matrix: Matrix,
  opacity: number,
  isolate: Isolate,
): void {
  const ink = inkOf(shape, matrix, opacity);
  const isDone =
    shape.kind === 'path' ? addPathAsSpeck(batch, shape, matrix, ink) : addAsQuad(batch, shape, matrix, ink);
  if (isDone) return;

  const outline = outlineOf(shape, matrix, CURVE_TOLERANCE);
  const fill = outline.closed ? ink.fill : 0;
  const bounds = (): Rect => {
    const widest = outline.widths?.reduce((most, width) => Math.max(most, width), 1) ?? 1;
    return padRect(extent.clear().addFlat(outline.points).toRect(), ink.strokeRadius * widest + 2);
  };
  const paintStroke = (target: Batch): void =>
    addStroke(target, outline, ink.strokeRadius, withAlpha(ink.stroke, 1));

  if (ink.opacity < 1) {
    return isolate(bounds(), ink.opacity, (layer) => {
      if (fill !== 0) addFill(layer, outline.points, fill);
      paintStroke(layer);
    });
  }
  if (fill !== 0) addFill(batch, outline.points, fill);
  if (alphaOf(ink.stroke) === 1) paintStroke(batch);
  else if (ink.stroke !== 0) isolate(bounds(), alphaOf(ink.stroke), paintStroke);
}

export function pixelBoxOf(
  { x, y, width, height }: Rect,
  { a, b, c, d, tx, ty }: Matrix,
  margin = 0,
): PixelBox {
  const scaleX = norm(a, b) || 1;
  const centreX = x + width / 2;
  const centreY = y + height / 2;
  return {
    x: a * centreX + c * centreY + tx,
    y: b * centreX + d * centreY + ty,
    axisX: a / scaleX,
    axisY: b / scaleX,
    halfWidth: (width * scaleX) / 2 + margin,
    halfHeight: (height * Math.abs(a * d - b * c)) / scaleX / 2 + margin,
  };
}

function addAsQuad(batch: Batch, shape: BoxPrimitive, matrix: Matrix, ink: Ink): boolean {
  const box = pixelBoxOf(shape, matrix);
  const long = Math.max(box.halfWidth, box.halfHeight);
  const short = Math.min(box.halfWidth, box.halfHeight);
  const lean = Math.abs(matrix.c * box.axisX + matrix.d * box.axisY) * shape.height;
  const isEllipse = shape.kind === 'ellipse';
  if (long > MAX_QUAD_PIXELS || lean > (long < SPECK_SIZE / 2 ? SPECK_SIZE : CURVE_TOLERANCE)) return false;

  const radius = ink.strokeRadius;
  if (short + radius < 1 && (!isEllipse || long < SPECK_SIZE)) {
    const quarters = isEllipse ? Math.PI : 4;
    const inner = quarters * (long - radius) * Math.max(0, short - radius);
    const outer = quarters * (long + radius) * (short + radius);
    addMixedSpeck(batch, pixelBoxOf(shape, matrix, radius), ink, inner, outer - inner);
    return true;
  }
  if (ink.fill === 0 && short > MAX_HOLLOW_QUAD_PIXELS && alphaOf(ink.stroke) === 1) return false;
  // The shader's distance to an ellipse is only true well within its tightest curve.
  if (isEllipse && long > SPECK_SIZE && (radius + 0.5) * (long - short) > (short * short) / 2) return false;
  if (isEllipse && short === 0) return false;
  addBox(batch, isEllipse ? Kind.ellipse : Kind.box, box, ink);
  return true;
}

function addPathAsSpeck(
  batch: Batch,
  { points, closed, widths }: PathPrimitive,
  matrix: Matrix,
  ink: Ink,
): boolean {
  const scale = matrix.meanScale;
  const local = extent.clear().addFlat(points).toRect();
  const radius = ink.strokeRadius;
  const size = norm(local.width * norm(matrix.a, matrix.b), local.height * norm(matrix.c, matrix.d));
  if (size + 2 * radius > SPECK_SIZE) return points.length === 0;

  let strokeArea = closed ? 0 : Math.PI * radius * radius;
  for (let from = closed ? points.length - 2 : 0, to = 0; to < points.length; from = to, to += 2) {
    const length = norm(points[to]! - points[from]!, points[to + 1]! - points[from + 1]!) * scale;
    strokeArea += 2 * radius * length * (widths?.[to / 2] ?? 1);
  }
  const box = pixelBoxOf(local, matrix, radius);
  strokeArea = Math.min(strokeArea, 4 * box.halfWidth * box.halfHeight);
  const fillArea = closed ? Math.max(0, Math.abs(signedArea(points)) * scale * scale - strokeArea / 2) : 0;
  addMixedSpeck(batch, box, ink, fillArea, strokeArea);
  return true;
}
