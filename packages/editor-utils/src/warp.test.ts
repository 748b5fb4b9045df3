import { expect, test } from 'vitest';
import {
  bilinear,
  cross,
  forEachTriangle,
  fromFlat,
  perspective,
  sampleGrid,
  subtract,
  triangleMap,
} from '.';
import { anyMatrix, between, forAll, near, point } from './testing';

const trapezoid = fromFlat([25, 0, 75, 0, 100, 100, 0, 100]);
const unitTriangle = fromFlat([0, 0, 1, 0, 0, 1]);

test('a 10x10 grid has 121 points and 200 triangles', () => {
  const grid = sampleGrid(10, 10, bilinear(trapezoid));
  const triangles = new Set();
  forEachTriangle(grid, (...corners) => triangles.add(corners.join()));
  expect([grid.points.length / 2, triangles.size]).toEqual([121, 200]);
});

test('three point pairs fix an affine map', () => {
  expect(triangleMap(unitTriangle, fromFlat([10, 20, 12, 21, 9, 23])).toArray()).toEqual([
    2, 1, -1, 3, 10, 20,
  ]);
  forAll([anyMatrix], (matrix) => {
    const mapped = trapezoid.map((corner) => matrix.apply(corner));
    expect(triangleMap(trapezoid, mapped).toArray()).toEqual(near(matrix.toArray()));
  });
});

test('a collapsed triangle has no map', () => {
  expect(triangleMap(unitTriangle, fromFlat([0, 0, 1, 1, 2, 2]))).toBeUndefined();
});

test("the picture's centre lands differently in each mode", () => {
  expect(bilinear(trapezoid)(0.5, 0.5)).toEqual(point(50, 50));
  expect(perspective(trapezoid).at(0.5, 0.5)).toEqual(near(point(50, 33.33), 2));
});

test('perspective passes through the corners and keeps lines straight', () => {
  forAll([anyMatrix, between(0, 1), between(0, 1)], (matrix, u, v) => {
    const corners = fromFlat([25, 10, 75, 0, 100, 100, 0, 80]).map((corner) => matrix.apply(corner));
    const { at } = perspective(corners);
    expect([at(0, 0), at(1, 0), at(1, 1), at(0, 1)]).toEqual(near(corners));
    expect(cross(subtract(at(u / 2, (1 + v) / 2), at(u, v)), subtract(at(0, 1), at(u, v)))).toBeCloseTo(0, 6);
  });
});

test('a concave quad has no homography', () => {
  expect(perspective(fromFlat([0, 0, 100, 0, 20, 20, 0, 100]))).toBeUndefined();
});
