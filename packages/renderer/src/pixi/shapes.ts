import { Extent, padRect, type Matrix, type Rect } from '@warpboard/editor-utils';
import { alphaOf, withAlpha } from '../color';
import type { BoxPrimitive, ShapePrimitive } from '../drawing';
import { widestOf } from '../geometry/bounds';
import { outlineOf } from '../geometry/outline';
import { leanOf, pixelBoxOf } from '../geometry/pixel-box';
import type { Ink } from '../stage/painter';
import { Kind, type Batch } from './batch';
import { addBox } from './box-quad';
import { addFill } from './polygon-fill';
import { addStroke } from './stroke-strip';

const CURVE_TOLERANCE = 0.12;
/** No error in the outline of an ellipse this small can be seen. */
const TINY_PIXELS = 3;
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
  ink: Ink,
  isolate: Isolate,
): void {
  if (shape.kind !== 'path' && addAsQuad(batch, shape, matrix, ink)) return;

  const outline = outlineOf(shape, matrix, CURVE_TOLERANCE);
  const fill = outline.closed ? ink.fill : 0;
  const bounds = (): Rect =>
    padRect(extent.clear().addFlat(outline.points).toRect(), ink.strokeRadius * widestOf(outline.widths) + 2);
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

function addAsQuad(batch: Batch, shape: BoxPrimitive, matrix: Matrix, ink: Ink): boolean {
  const box = pixelBoxOf(shape, matrix);
  const long = Math.max(box.halfWidth, box.halfHeight);
  const short = Math.min(box.halfWidth, box.halfHeight);
  if (long > MAX_QUAD_PIXELS || short === 0 || leanOf(shape, matrix) > CURVE_TOLERANCE) return false;
  if (ink.fill === 0 && short > MAX_HOLLOW_QUAD_PIXELS && alphaOf(ink.stroke) === 1) return false;
  const isEllipse = shape.kind === 'ellipse';
  // The shader's distance to an ellipse is only true well within its tightest curve.
  if (isEllipse && long > TINY_PIXELS && (ink.strokeRadius + 0.5) * (long - short) > short * short)
    return false;
  addBox(batch, isEllipse ? Kind.ellipse : Kind.box, box, ink);
  return true;
}
