import type { Matrix, Rect } from '@warpboard/editor-utils';
import { coatsOf, type Coat } from '../brush/coats';
import { traceCoat } from '../brush/trace';
import { toCss, type PackedColor } from '../color';
import type { BoxPrimitive, ShapePrimitive } from '../drawing';
import { isPlain, type Ink } from '../stage/painter';
import type { Context2D } from '../text/canvas-text';

const CURVE_TOLERANCE = 0.05;
/** Canvas keeps coordinates as float32, which bends a larger ellipse visibly. */
const MAX_NATIVE_PIXELS = 1e5;

/** Paints at full opacity, in the pixels that `matrix` leads to. Beyond `region` it may leave things out. */
export function paintShape(
  context: Context2D,
  shape: ShapePrimitive,
  matrix: Matrix,
  ink: Ink,
  region: Rect,
): void {
  if (
    shape.kind === 'ellipse' &&
    isPlain(ink) &&
    Math.max(shape.width, shape.height) * matrix.meanScale < MAX_NATIVE_PIXELS
  )
    return paintEllipse(context, shape, matrix, ink);
  context.resetTransform();
  for (const coat of coatsOf(shape, matrix, ink, region, CURVE_TOLERANCE)) paintCoat(context, coat);
}

function paintEllipse(context: Context2D, shape: BoxPrimitive, matrix: Matrix, ink: Ink): void {
  const [radiusX, radiusY] = [shape.width / 2, shape.height / 2];
  context.beginPath();
  context.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
  context.ellipse(shape.x + radiusX, shape.y + radiusY, radiusX, radiusY, 0, 0, 2 * Math.PI);
  context.closePath();
  context.resetTransform();
  if (ink.fill !== 0) fill(context, ink.fill);
  if (ink.stroke !== 0) stroke(context, ink.stroke, ink.strokeRadius);
}

function paintCoat(context: Context2D, coat: Coat): void {
  context.beginPath();
  if (traceCoat(context, coat) === 'stroke') stroke(context, coat.color, coat.radius);
  else fill(context, coat.color);
}

function fill(context: Context2D, color: PackedColor): void {
  context.fillStyle = toCss(color);
  context.fill();
}

function stroke(context: Context2D, color: PackedColor, radius: number): void {
  context.strokeStyle = toCss(color);
  context.lineWidth = 2 * radius;
  context.lineCap = context.lineJoin = 'round';
  context.stroke();
}
