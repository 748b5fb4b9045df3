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
