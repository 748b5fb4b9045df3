import { expect, test } from 'vitest';
import { Matrix, rotationAbout, SingularMatrixError } from './matrix';
import { anyMatrix, anyPoint, degrees, forAll, near, point } from './testing';

test('maps (x, y) to (ax + cy + tx, bx + dy + ty)', () => {
  expect(new Matrix(2, 3, 5, 7, 11, 13).apply(point(1, 10))).toEqual(point(63, 86));
});

test('an appended matrix acts first, and a prepended one last', () => {
  const double = new Matrix().scale(2);
  expect(new Matrix().translate(10, 0).append(double).apply(point(1, 0))).toEqual(point(12, 0));
  expect(new Matrix().translate(10, 0).prepend(double).apply(point(1, 0))).toEqual(point(22, 0));
});

test('translate, scale and rotate act after what the matrix already does', () => {
  forAll([anyMatrix, anyPoint], (matrix, start) => {
    const { x, y } = matrix.apply(start);
    expect(matrix.clone().translate(3, 4).apply(start)).toEqual(near(point(x + 3, y + 4)));
    expect(matrix.clone().scale(2, -3).apply(start)).toEqual(near(point(2 * x, -3 * y)));
    expect(matrix.clone().rotate(degrees(90)).apply(start)).toEqual(near(point(-y, x)));
  });
});

test('a positive angle turns clockwise on screen', () => {
  expect(rotationAbout(point(5, 5), degrees(90)).apply(point(6, 5))).toEqual(near(point(5, 6)));
});

test('set, copyFrom, clone and identity share nothing', () => {
  const source = new Matrix().set(1, 2, 3, 4, 5, 6);
  const copies = [source.clone(), new Matrix().copyFrom(source), Matrix.from(source.toArray())];
  expect(source.identity().toArray()).toEqual([1, 0, 0, 1, 0, 0]);
  for (const copy of copies) expect(copy.toArray()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a matrix can be appended to itself', () => {
  const matrix = new Matrix(1, 2, 3, 4, 5, 6);
  expect(matrix.append(matrix).toArray()).toEqual([7, 10, 15, 22, 28, 40]);
});

test('IDENTITY cannot be changed by accident', () => {
  Matrix.IDENTITY.translate(5, 5);
  expect(Matrix.IDENTITY.toArray()).toEqual([1, 0, 0, 1, 0, 0]);
});

test('invert and applyInverse take a point back', () => {
  forAll([anyMatrix, anyPoint], (matrix, start) => {
    expect(matrix.applyInverse(matrix.apply(start))).toEqual(near(start));
    expect(matrix.clone().invert().apply(matrix.apply(start))).toEqual(near(start));
  });
});

test.each([
  [1, 2, 2, 4],
  [0, 0, 0, 0],
  [NaN, 0, 0, 1],
])('[%d, %d, %d, %d] says that it has no inverse, and stays as it was', (a, b, c, d) => {
  const matrix = new Matrix(a, b, c, d, 5, 6);
  expect(matrix.isInvertible).toBe(false);
  expect(() => matrix.invert()).toThrow(SingularMatrixError);
  expect(() => matrix.applyInverse(point(0, 0))).toThrow(SingularMatrixError);
  expect(matrix.toArray()).toEqual([a, b, c, d, 5, 6]);
});

test('a tiny scale is not singular', () => {
  expect(new Matrix().scale(1e-9).invert().a).toBeCloseTo(1e9, 3);
});

test('transforms a flat array into a given output, or in place', () => {
  const matrix = new Matrix(0, 1, -1, 0, 10, 20);
  const points = [1, 2, 3, 4];
  const output = new Float64Array(4);
  expect(matrix.applyToFlat(points, output)).toBe(output);
  expect([...output]).toEqual([8, 21, 6, 23]);
  expect(matrix.applyToFlat(points, points)).toEqual([8, 21, 6, 23]);
});
