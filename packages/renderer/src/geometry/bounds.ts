import { Extent, norm, type Matrix } from '@warpboard/editor-utils';
import { patternReach } from '../brush/patterns';
import { isShape, type Contour, type Drawing, type PathPrimitive, type Primitive } from '../drawing';
import { flatten } from './cubic';
import { controlsOf, stretchOf } from './outline';

/** How far, in ems, accents and swashes may reach outside a text's box. */
const GLYPH_OVERHANG = 0.4;
const CURVE_TOLERANCE = 0.1;

/** Grows `extent` by the drawing's geometry after `matrix`, leaving strokes and ornaments out. */
export function addDrawing(extent: Extent, drawing: Drawing, matrix: Matrix): Extent {
  for (const primitive of drawing) if (!primitive.ornament) addPrimitive(extent, primitive, matrix);
  return extent;
}

export function addPrimitive(extent: Extent, primitive: Primitive, matrix: Matrix): Extent {
  if (primitive.kind === 'path') return addContour(extent, primitive, matrix);
  // A fold can reach beyond the picture's own edge, so every point counts.
  if (primitive.kind === 'image')
    return extent.addFlat(matrix.applyToFlat<number[]>(primitive.grid.points, []));

  const { a, b, c, d, tx, ty } = matrix;
  const halfWidth = primitive.width / 2;
  const halfHeight = primitive.height / 2;
  const x = primitive.x + halfWidth;
  const y = primitive.y + halfHeight;
  const reach = primitive.kind === 'ellipse' ? norm : sumOfLengths;
  return extent.add(
    a * x + c * y + tx,
    b * x + d * y + ty,
    reach(a * halfWidth, c * halfHeight),
    reach(b * halfWidth, d * halfHeight),
  );
}

const ofKnots = new Extent();

/** A curve keeps within its controls, so only those that reach beyond the knots need to be followed. */
function addContour(extent: Extent, contour: Contour, matrix: Matrix): Extent {
  const { a, b, c, d, tx, ty } = matrix;
  const { points } = contour;
  ofKnots.clear();
  for (let i = 0; i < points.length; i += 2)
    ofKnots.add(a * points[i]! + c * points[i + 1]! + tx, b * points[i]! + d * points[i + 1]! + ty);
  const controls = controlsOf(contour) ?? [];
  const isBeyond = (at: number): boolean => {
    const x = a * controls[at]! + c * controls[at + 1]! + tx;
    const y = b * controls[at]! + d * controls[at + 1]! + ty;
    return x < ofKnots.minX || x > ofKnots.maxX || y < ofKnots.minY || y > ofKnots.maxY;
  };
  for (let from = 0; 2 * from < controls.length; from += 2) {
    if (!isBeyond(2 * from) && !isBeyond(2 * from + 2)) continue;
    const to = (from + 2) % points.length;
    const cubic = [
      points[from]!,
      points[from + 1]!,
      ...controls.slice(2 * from, 2 * from + 4),
      points[to]!,
      points[to + 1]!,
    ];
    const line: number[] = [];
    flatten(matrix.applyToFlat(cubic, cubic), line, CURVE_TOLERANCE);
    extent.addFlat(line);
  }
  return extent.addEdges(ofKnots);
}

const sumOfLengths = (first: number, second: number): number => Math.abs(first) + Math.abs(second);

/** How far a primitive's ink can reach beyond its geometry, after `matrix`. */
export function inkReach(primitive: Primitive, matrix: Matrix): number {
  if (primitive.kind === 'text') {
    return primitive.fontSize * GLYPH_OVERHANG * stretchOf(matrix);
  }
  if (primitive.kind === 'image') return 0;
  const radius = strokeRadius(primitive, matrix);
  const patterns = patternReach(primitive) * stretchOf(matrix);
  if (primitive.kind !== 'path') return radius + patterns;
  const curves = primitive.smooth || primitive.controls ? CURVE_TOLERANCE : 0;
  return radius * widestIn(primitive) + patterns + curves + branchReach(primitive, matrix);
}

/** How far the branches can be from the path's own points. A curve keeps within its controls. */
function branchReach({ points, branches }: PathPrimitive, { a, b, c, d }: Matrix): number {
  let reach = 0;
  for (const branch of branches ?? []) {
    const hull = branch.points.concat(controlsOf(branch) ?? []);
    for (let i = 0; i < hull.length; i += 2) {
      let nearest = Infinity;
      for (let k = 0; k < points.length; k += 2) {
        const [x, y] = [hull[i]! - points[k]!, hull[i + 1]! - points[k + 1]!];
        nearest = Math.min(nearest, norm(a * x + c * y, b * x + d * y));
      }
      reach = Math.max(reach, nearest);
    }
  }
  return reach;
}

export function strokeRadius(primitive: Primitive, matrix: Matrix): number {
  return isShape(primitive) && primitive.stroke ? (primitive.strokeWidth * matrix.meanScale) / 2 : 0;
}

/** The greatest factor on the width of a path or its branches, and at least 1. */
export function widestIn({ widths, branches }: PathPrimitive): number {
  return (
    branches?.reduce((most, branch) => Math.max(most, widestOf(branch.widths)), widestOf(widths)) ??
    widestOf(widths)
  );
}

export function widestOf(widths: readonly number[] | undefined): number {
  return widths?.reduce((most, width) => Math.max(most, width), 1) ?? 1;
}
