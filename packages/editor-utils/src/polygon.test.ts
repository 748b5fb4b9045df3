import { expect, test } from 'vitest';
import { clipPolygon, distanceToSegment, polygonContains, segmentMeetsRect, signedArea } from './polygon';
import { rectCorners, rectOverlap } from './rect';
import { anyRect, forAll, point, rect } from './testing';
import { toFlat } from './vector';

test('area is positive clockwise, also far from the origin', () => {
  expect(signedArea(toFlat(rectCorners(rect(1e9, 1e9, 3, 2))))).toBe(6);
  expect(signedArea([0, 0, 0, 2, 3, 0])).toBe(-3);
});

test('a concave polygon does not contain its notch', () => {
  const notched = [0, 0, 5, 5, 10, 0, 10, 10, 0, 10];
  expect(polygonContains(notched, point(5, 2))).toBe(false);
  expect(polygonContains(notched, point(2, 5))).toBe(true);
});

test('distance to a segment stops at its ends', () => {
  expect(distanceToSegment(point(5, 3), 0, 0, 10, 0)).toBe(3);
  expect(distanceToSegment(point(13, 4), 0, 0, 10, 0)).toBe(5);
  expect(distanceToSegment(point(3, 4), 0, 0, 0, 0)).toBe(5);
});

test('a segment meets a rectangle whose corner it grazes', () => {
  expect(segmentMeetsRect(rect(0, 0, 10, 10), 20, 0, 0, 20)).toBe(true);
  expect(segmentMeetsRect(rect(0, 0, 10, 10), 21, 0, 0, 21)).toBe(false);
});

test('clipping one rectangle to another leaves their overlap', () => {
  forAll(
    [anyRect, anyRect],
    (subject, clip) => {
      const { width = 0, height = 0 } = rectOverlap(subject, clip) ?? {};
      expect(signedArea(clipPolygon(toFlat(rectCorners(subject)), clip))).toBeCloseTo(width * height, 6);
    },
    300,
  );
});
