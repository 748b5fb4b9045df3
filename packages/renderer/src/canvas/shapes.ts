import {
  norm,
  signedArea,
  someSegment,
  type Matrix,
  type Polyline,
  type Rect,
} from '@warpboard/editor-utils';
import { coatsOf, type Coat } from '../brush/coats';
import { toCss, type PackedColor } from '../color';
import type { BoxPrimitive, ShapePrimitive } from '../drawing';
import type { Outline } from '../geometry/outline';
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

/** One call of `stroke` or `fill` paints each pixel once. */
function paintCoat(context: Context2D, { color, areas, strokes, radius }: Coat): void {
  context.beginPath();
  if (areas.length === 0 && strokes.every(({ points, widths }) => !widths && points.length > 2)) {
    for (const { points, closed } of strokes) {
      traceLine(context, points, false);
      if (closed) context.closePath();
    }
    return stroke(context, color, radius);
  }
  for (const area of areas) traceLine(context, area, signedArea(area) < 0);
  for (const outline of strokes) traceHulls(context, outline, radius);
  fill(context, color);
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

function traceLine(context: Context2D, points: Polyline, backwards: boolean): void {
  for (let i = 0; i < points.length; i += 2) {
    const at = backwards ? points.length - 2 - i : i;
    if (i === 0) context.moveTo(points[at]!, points[at + 1]!);
    else context.lineTo(points[at]!, points[at + 1]!);
  }
}

/** The hulls of neighbouring discs. They all wind clockwise, so a single fill paints their union once. */
function traceHulls(context: Context2D, { points, closed, widths }: Outline, radius: number): void {
  someSegment(points, closed, (x1, y1, x2, y2, from) => {
    const to = (from + 1) % (points.length / 2);
    const [r1, r2] = [radius * (widths?.[from] ?? 1), radius * (widths?.[to] ?? 1)];
    const heading = Math.atan2(y2 - y1, x2 - x1);
    const spread = Math.acos(Math.max(-1, Math.min(1, (r1 - r2) / (norm(x2 - x1, y2 - y1) || 1e-9))));
    context.moveTo(x1 + r1 * Math.cos(heading + spread), y1 + r1 * Math.sin(heading + spread));
    context.arc(x1, y1, r1, heading + spread, heading - spread + 2 * Math.PI);
    context.arc(x2, y2, r2, heading - spread, heading + spread);
    context.closePath();
    return false;
  });
}
