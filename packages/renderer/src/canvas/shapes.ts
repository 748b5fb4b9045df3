import { norm, type Matrix } from '@warpboard/editor-utils';
import { toCss } from '../color';
import type { ShapePrimitive } from '../drawing';
import { outlineOf, type Outline } from '../geometry/outline';
import type { Ink } from '../stage/painter';
import type { Context2D } from '../text/canvas-text';

const CURVE_TOLERANCE = 0.05;
/** Canvas keeps coordinates as float32, which bends a larger ellipse visibly. */
const MAX_NATIVE_PIXELS = 1e5;

/** Paints at full opacity, in the pixels that `matrix` leads to. */
export function paintShape(context: Context2D, shape: ShapePrimitive, matrix: Matrix, ink: Ink): void {
  const outline = traceShape(context, shape, matrix);
  if (ink.fill !== 0 && outline.closed) {
    context.fillStyle = toCss(ink.fill);
    context.fill();
  }
  if (ink.stroke === 0) return;
  if (outline.widths || (outline.points.length === 2 && !outline.closed)) {
    traceVaryingStroke(context, outline, ink.strokeRadius);
    context.fillStyle = toCss(ink.stroke);
    context.fill();
  } else {
    context.strokeStyle = toCss(ink.stroke);
    context.lineWidth = 2 * ink.strokeRadius;
    context.lineCap = context.lineJoin = 'round';
    context.stroke();
  }
}

function traceShape(context: Context2D, shape: ShapePrimitive, matrix: Matrix): Outline {
  context.beginPath();
  if (
    shape.kind === 'ellipse' &&
    Math.max(shape.width, shape.height) * matrix.meanScale < MAX_NATIVE_PIXELS
  ) {
    const [radiusX, radiusY] = [shape.width / 2, shape.height / 2];
    context.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
    context.ellipse(shape.x + radiusX, shape.y + radiusY, radiusX, radiusY, 0, 0, 2 * Math.PI);
    context.closePath();
    context.resetTransform();
    return { points: [], closed: true };
  }
  const outline = outlineOf(shape, matrix, CURVE_TOLERANCE);
  const { points } = outline;
  context.resetTransform();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i]!, points[i + 1]!);
  if (outline.closed) context.closePath();
  return outline;
}

/** The hulls of neighbouring discs. They all wind one way, so a single fill paints their union once. */
function traceVaryingStroke(context: Context2D, { points, widths }: Outline, radius: number): void {
  context.beginPath();
  for (let to = Math.min(1, points.length / 2 - 1); to < points.length / 2; to++) {
    const from = Math.max(0, to - 1);
    const [x1, y1, x2, y2] = [points[2 * from]!, points[2 * from + 1]!, points[2 * to]!, points[2 * to + 1]!];
    const [r1, r2] = [radius * (widths?.[from] ?? 1), radius * (widths?.[to] ?? 1)];
    const heading = Math.atan2(y2 - y1, x2 - x1);
    const spread = Math.acos(Math.max(-1, Math.min(1, (r1 - r2) / (norm(x2 - x1, y2 - y1) || 1e-9))));
    context.moveTo(x1 + r1 * Math.cos(heading + spread), y1 + r1 * Math.sin(heading + spread));
    context.arc(x1, y1, r1, heading + spread, heading - spread + 2 * Math.PI);
    context.arc(x2, y2, r2, heading - spread, heading + spread);
    context.closePath();
  }
}
