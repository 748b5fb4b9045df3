import { Extent, padRect, type Matrix, type Rect } from '@warpboard/editor-utils';
import { coatsOf, type Coat } from '../brush/coats';
import { alphaOf, withAlpha, type PackedColor } from '../color';
import type { BoxPrimitive, ShapePrimitive } from '../drawing';
import { widestOf } from '../geometry/bounds';
import { leanOf, pixelBoxOf } from '../geometry/pixel-box';
import { isPlain, type Ink } from '../stage/painter';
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
  if (shape.kind !== 'path' && isPlain(ink) && addAsQuad(batch, shape, matrix, ink)) return;

  const coats = coatsOf(shape, matrix, ink, batch.clip, CURVE_TOLERANCE);
  if (ink.opacity < 1) {
    return isolate(boundsOf(coats), ink.opacity, (layer) => {
      for (const coat of coats) addCoat(layer, coat, coat.color);
    });
  }
  for (const coat of coats) {
    const alpha = alphaOf(coat.color);
    if (alpha === 1 || coat.strokes.length === 0) addCoat(batch, coat, coat.color);
    else isolate(boundsOf([coat]), alpha, (layer) => addCoat(layer, coat, withAlpha(coat.color, 1)));
  }
}

function addCoat(batch: Batch, { areas, strokes, radius }: Coat, color: PackedColor): void {
  for (const area of areas) addFill(batch, area, color);
  for (const stroke of strokes) addStroke(batch, stroke, radius, color);
}

function boundsOf(coats: readonly Coat[]): Rect {
  let reach = 0;
  extent.clear();
  for (const { areas, strokes, radius } of coats) {
    for (const area of areas) extent.addFlat(area);
    for (const { points, widths } of strokes) {
      extent.addFlat(points);
      reach = Math.max(reach, radius * widestOf(widths));
    }
  }
  return padRect(extent.toRect(), reach + 2);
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
