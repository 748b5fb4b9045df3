import { fromFlat, Matrix, transformedCorners, transformRect } from '@warpboard/editor-utils';
import {
  anyMatrix,
  anyRect,
  between,
  degrees,
  forAll,
  near,
  point,
  rect,
} from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { composeLocalTransform, decomposeLocalTransform, decomposeOrientedBounds } from './decompose';

test('a quarter turn at 100x50', () => {
  const matrix = new Matrix(0, 1, -1, 0, 10, 20);
  expect(decomposeLocalTransform(matrix, 100, 50)).toEqual(
    near({
      centre: point(-15, 70),
      position: point(-65, 45),
      rotation: degrees(90),
      skew: 0,
      scale: point(1, 1),
    }),
  );
  expect(transformRect(rect(0, 0, 100, 50), matrix)).toEqual(rect(-40, 20, 50, 100));
});

test('composing the parts gives the matrix back', () => {
  forAll([anyMatrix, anyRect], (matrix, { width, height }) => {
    const parts = decomposeLocalTransform(matrix, width, height);
    expect(composeLocalTransform(parts, width, height).toArray()).toEqual(near(matrix.toArray()));
  });
});

test.each([2, -2])('a skewed element with x scaled by %d still reports its rotation', (scaleX) => {
  forAll([between(-3.1, 3.1), between(-1.4, 1.4)], (rotation, skew) => {
    const matrix = new Matrix()
      .scale(scaleX, 3)
      .prepend(new Matrix(1, 0, Math.tan(skew), 1))
      .rotate(rotation);
    expect(decomposeLocalTransform(matrix, 10, 10)).toMatchObject(
      near({ rotation, skew, scale: point(scaleX, 3) }),
    );
  });
});

test('a mirror on y is reported on x, with half a turn', () => {
  expect(decomposeLocalTransform(new Matrix(1, 0, 0, -1), 1, 1)).toMatchObject(
    near({ rotation: Math.PI, scale: point(-1, 1) }),
  );
});

test.each([
  [0, 0, -2, 1],
  [2, 1, 0, 0],
  [0, 0, 0, 0],
])('the collapsed [%d, %d, %d, %d] composes back', (...linear) => {
  const parts = decomposeLocalTransform(new Matrix(...linear, 5, 6), 10, 10);
  expect(composeLocalTransform(parts, 10, 10).toArray()).toEqual(near([...linear, 5, 6]));
});

test.each([1, -1])('the OBB of a turned box with x scaled by %d is that box', (side) => {
  forAll([between(-3.1, 3.1)], (rotation) => {
    const matrix = new Matrix().scale(side, 1).rotate(rotation).translate(60, 45);
    expect(decomposeOrientedBounds(transformedCorners(rect(-50, -25, 100, 50), matrix))).toEqual(
      near({ ...rect(10, 20, 100, 50), rotation }),
    );
  });
});

test.each([
  ['skewed', [0, 0, 10, 0, 15, 5, 5, 5], rect(0, 0, 15, 5)],
  ['flat', [0, 0, 10, 0, 10, 0, 0, 0], rect(0, 0, 10, 0)],
  ['upright', [0, 0, 0, 0, 0, 10, 0, 10], rect(0, 0, 0, 10)],
  ['coinciding', [3, 4, 3, 4, 3, 4, 3, 4], rect(3, 4, 0, 0)],
])('the OBB of %s corners', (_, corners, box) => {
  expect(decomposeOrientedBounds(fromFlat(corners))).toEqual(near({ ...box, rotation: 0 }));
});
