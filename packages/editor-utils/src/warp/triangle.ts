import { Matrix } from '../matrix';
import type { Point } from '../vector';

export type Triangle = readonly [Point, Point, Point];

function fromUnitTriangle([origin, first, second]: Triangle): Matrix {
  const { x, y } = origin;
  return new Matrix(first.x - x, first.y - y, second.x - x, second.y - y, x, y);
}

/** The affine map that takes one triangle to another; none if either is collapsed. */
export function triangleMap(from: Triangle, to: Triangle): Matrix | undefined {
  const source = fromUnitTriangle(from);
  const target = fromUnitTriangle(to);
  return source.isInvertible && target.isInvertible ? target.append(source.invert()) : undefined;
}

/** The rotation, even scale and mirroring that come closest to a matrix, without its translation. */
export function nearestSimilarity({ a, b, c, d, determinant, meanScale }: Matrix): Matrix {
  const side = determinant < 0 ? -1 : 1;
  return new Matrix().scale(side * meanScale, meanScale).rotate(Math.atan2(side * b - c, side * a + d));
}

/** They sum to 1, and are negative outside the triangle. */
export type Weights = readonly [number, number, number];

/** The barycentric weights of a point; none if the triangle is collapsed. */
export function weightsOf(triangle: Triangle, point: Point): Weights | undefined {
  const matrix = fromUnitTriangle(triangle);
  if (!matrix.isInvertible) return undefined;
  const { x, y } = matrix.applyInverse(point);
  return [1 - x - y, x, y];
}

/** Taken from the first corner, so that large weights far from the origin lose no precision. */
export function pointByWeights(triangle: Triangle, weights: Weights): Point {
  return fromUnitTriangle(triangle).apply({ x: weights[1], y: weights[2] });
}

export function mapTriangle<Corner>(
  [a, b, c]: readonly [Corner, Corner, Corner],
  map: (corner: Corner) => Point,
): Triangle {
  return [map(a), map(b), map(c)];
}
