import { expect, test } from 'vitest';
import { between, degrees, forAll, point } from './testing';
import { angle, orientation, polar } from './vector';

test('angle is signed, and gives back any turn', () => {
  expect(angle(point(1, 0), point(0, 1))).toBe(degrees(90));
  expect(angle(point(1, 0), point(0, -1))).toBe(degrees(-90));
  forAll([between(-7, 7), between(-3.14, 3.14)], (start, turn) =>
    expect(angle(polar(start, 3), polar(start + turn, 500))).toBeCloseTo(turn, 10),
  );
});

test('angle is 0 for a zero vector', () => {
  expect(angle(point(0, 0), point(-1, -1))).toBe(0);
  expect(angle(point(-1, -1), point(0, 0))).toBe(0);
});

test('angle is right at 1e-8', () => {
  expect(angle(point(1, 0), point(1, 1e-8))).toBeCloseTo(1e-8, 20);
  expect(angle(point(1e-8, 0), point(0, 1e-8))).toBe(degrees(90));
});

test('orientation tells the side of a line', () => {
  expect([1, 0, -1].map((y) => orientation(point(0, 0), point(10, 0), point(20, y)))).toEqual([1, 0, -1]);
});
