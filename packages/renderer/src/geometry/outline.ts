import { clamp, gridOutline, norm, type Matrix, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { Contour, Primitive } from '../drawing';
import { flatten, smoothControls } from './cubic';

/** A primitive's edge as straight segments. */
export interface Outline {
  readonly points: Polyline;
  readonly closed: boolean;
  /** A factor on the stroke's width at each point. */
  readonly widths?: readonly number[] | undefined;
}

const MAX_ELLIPSE_SEGMENTS = 32768;
/** Reused, since a board of pen strokes has millions of curves. */
const cubic = Array.from({ length: 8 }, () => 0.5);

/** The outline after `matrix`, straying at most `tolerance` from the true curve. Beyond `within` it may be rough. */
export function outlineOf(primitive: Primitive, matrix: Matrix, tolerance: number, within?: Rect): Outline {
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
      return contourOutline(primitive, matrix, tolerance, within);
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

/** About the most that a matrix lengthens anything. */
export const stretchOf = ({ a, b, c, d }: Matrix): number => Math.max(norm(a, b), norm(c, d));

/** Nothing for a contour of straight segments. */
export function controlsOf({ points, controls, smooth, closed }: Contour): Polyline | undefined {
  if (points.length < 4) return undefined;
  if (controls || !smooth || points.length === 4) return controls;
  return smoothControls(closed ? [...points, points[0]!, points[1]!] : points);
}

export function contourOutline(contour: Contour, matrix: Matrix, tolerance: number, within?: Rect): Outline {
  const { closed = false, widths: knotWidths } = contour;
  const knots = matrix.applyToFlat<number[]>(contour.points, []);
  const ownControls = controlsOf(contour);
  if (!ownControls) return { points: knots, closed, widths: knotWidths };

  const controls = matrix.applyToFlat<number[]>(ownControls, []);
  const points = [knots[0]!, knots[1]!];
  const widths = knotWidths && [knotWidths[0] ?? 1];
  for (let from = 0; 2 * from < controls.length; from += 2) {
    const to = (from + 2) % knots.length;
    for (let axis = 0; axis < 2; axis++) {
      cubic[axis] = knots[from + axis]!;
      cubic[axis + 2] = controls[2 * from + axis]!;
      cubic[axis + 4] = controls[2 * from + axis + 2]!;
      cubic[axis + 6] = knots[to + axis]!;
    }
    if (cubic[0] === cubic[6] && cubic[1] === cubic[7]) continue;
    flatten(cubic, points, tolerance, within);
    if (!widths) continue;
    const steps = points.length / 2 - widths.length;
    const first = knotWidths[from / 2] ?? 1;
    const last = knotWidths[to / 2] ?? 1;
    for (let step = 1; step <= steps; step++) widths.push(first + ((last - first) * step) / steps);
  }
  if (closed && points.length > 2) points.length -= 2;
  return { points, closed, widths };
}
