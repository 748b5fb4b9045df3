import { clamp, gridOutline, norm, type Matrix, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { PathPrimitive, Primitive } from '../drawing';

/** A primitive's edge as straight segments. */
export interface Outline {
  readonly points: Polyline;
  readonly closed: boolean;
  /** A factor on the stroke's width at each point. */
  readonly widths?: readonly number[] | undefined;
}

const MAX_ELLIPSE_SEGMENTS = 32768;
const MAX_CURVE_SEGMENTS = 256;
/** A smooth path keeps a corner where it turns by more than about 70 degrees. */
const CORNER_COSINE = 0.35;

/** The outline after `matrix`, straying at most `tolerance` from the true curve. */
export function outlineOf(primitive: Primitive, matrix: Matrix, tolerance: number): Outline {
  switch (primitive.kind) {
    case 'box':
    case 'text': {
      const { x, y, width, height } = primitive;
      const corners = [x, y, x + width, y, x + width, y + height, x, y + height];
      return { points: matrix.applyToFlat(corners, corners), closed: true };
    }
    case 'ellipse':
      return { points: ellipsePoints(primitive, matrix, tolerance), closed: true };
    case 'image':
      return { points: matrix.applyToFlat<number[]>(gridOutline(primitive.grid), []), closed: true };
    case 'path':
      if (primitive.smooth && primitive.points.length > 4) return smoothOutline(primitive, matrix, tolerance);
      return {
        points: matrix.applyToFlat<number[]>(primitive.points, []),
        closed: primitive.closed ?? false,
        widths: primitive.widths,
      };
  }
}

function ellipsePoints({ x, y, width, height }: Rect, matrix: Matrix, tolerance: number): number[] {
  const radius = norm(norm(matrix.a, matrix.b) * width, norm(matrix.c, matrix.d) * height) / 2;
  const needed = Math.PI * Math.sqrt(radius / (2 * tolerance));
  const count = clamp(4 * Math.ceil(needed / 4), 8, MAX_ELLIPSE_SEGMENTS);
  const points: number[] = [];
  for (let i = 0; i < count; i++) {
    const turn = (2 * Math.PI * i) / count;
    points.push(x + (width * (1 + Math.cos(turn))) / 2, y + (height * (1 + Math.sin(turn))) / 2);
  }
  return matrix.applyToFlat(points, points);
}

/** A cubic between each two points, leaving each along the bisector of the segments that meet there. */
function smoothOutline(
  { points: knots, widths: knotWidths }: PathPrimitive,
  matrix: Matrix,
  tolerance: number,
): Outline {
  const scale = Math.max(norm(matrix.a, matrix.b), norm(matrix.c, matrix.d));
  const points = [knots[0]!, knots[1]!];
  const widths = knotWidths && [knotWidths[0] ?? 1];
  let startX = 0;
  let startY = 0;
  let startsAtCorner = true;

  for (let i = 0; i + 3 < knots.length; i += 2) {
    const x = knots[i]!;
    const y = knots[i + 1]!;
    const dx = knots[i + 2]! - x;
    const dy = knots[i + 3]! - y;
    const length = norm(dx, dy);
    if (length === 0) continue;
    const alongX = dx / length;
    const alongY = dy / length;
    if (startsAtCorner) {
      startX = alongX;
      startY = alongY;
    }

    const hasNext = i + 5 < knots.length;
    const nextX = hasNext ? knots[i + 4]! - knots[i + 2]! : 0;
    const nextY = hasNext ? knots[i + 5]! - knots[i + 3]! : 0;
    const nextLength = norm(nextX, nextY);
    startsAtCorner = alongX * nextX + alongY * nextY <= CORNER_COSINE * nextLength;
    let endX = alongX;
    let endY = alongY;
    if (!startsAtCorner) {
      // The longer segment has more say, so a long straight run does not bulge before a short one.
      const sumLength = norm(dx + nextX, dy + nextY);
      endX = (dx + nextX) / sumLength;
      endY = (dy + nextY) / sumLength;
    }

    const bend = norm(startX - alongX, startY - alongY) + norm(endX - alongX, endY - alongY);
    const steps = clamp(
      Math.ceil(Math.sqrt((bend * length * scale) / (3 * tolerance))),
      1,
      MAX_CURVE_SEGMENTS,
    );
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const eased = t * t * (3 - 2 * t);
      const leaving = length * t * (1 - t) * (1 - t);
      const arriving = length * t * t * (t - 1);
      points.push(
        x + dx * eased + startX * leaving + endX * arriving,
        y + dy * eased + startY * leaving + endY * arriving,
      );
      widths?.push((knotWidths![i / 2] ?? 1) * (1 - t) + (knotWidths![i / 2 + 1] ?? 1) * t);
    }
    startX = endX;
    startY = endY;
  }
  return { points: matrix.applyToFlat(points, points), closed: false, widths };
}
