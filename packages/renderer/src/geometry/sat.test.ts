import { clipPolygon, Matrix, toFlat, transformedCorners } from '@warpboard/editor-utils';
import { anyMatrix, anyRect, degrees, forAll, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { boxMeetsRect } from './sat';

const square = rect(-50, -50, 100, 100);

test('a turned square misses a rectangle that its AABB overlaps', () => {
  const turned = new Matrix().rotate(degrees(45));
  expect(boxMeetsRect(square, turned, rect(30, 30, 10, 10))).toBe(true);
  expect(boxMeetsRect(square, turned, rect(50, 50, 20, 20))).toBe(false);
});

test('touching counts', () => {
  expect(boxMeetsRect(square, new Matrix(), rect(50, 50, 10, 10))).toBe(true);
  expect(boxMeetsRect(square, new Matrix(), rect(50, 0, 0, 0))).toBe(true);
  expect(boxMeetsRect(square, new Matrix(), rect(50.001, 0, 10, 10))).toBe(false);
});

test('a box of no height is a segment', () => {
  const diagonal = new Matrix().rotate(degrees(45));
  expect(boxMeetsRect(rect(0, 0, 100, 0), diagonal, rect(30, 30, 5, 5))).toBe(true);
  expect(boxMeetsRect(rect(0, 0, 100, 0), diagonal, rect(50, 10, 5, 5))).toBe(false);
});

test('agrees with polygon clipping', () => {
  forAll(
    [anyRect, anyMatrix, anyRect],
    (box, matrix, area) => {
      const clipped = clipPolygon(toFlat(transformedCorners(box, matrix)), area);
      expect(boxMeetsRect(box, matrix, area)).toBe(clipped.length > 0);
    },
    1000,
  );
});
