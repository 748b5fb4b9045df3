import { expect, test } from 'vitest';
import { Extent, rectContains, rectOverlap, rectsMeet, roundOut, subtractRect } from './rect';
import { anyRect, forAll, rect } from './testing';

const area = (box) => (box ? box.width * box.height : 0);

test('rectangles that touch meet and contain, but share no area', () => {
  expect(rectsMeet(rect(0, 0, 10, 10), rect(10, 10, 5, 5))).toBe(true);
  expect(rectsMeet(rect(0, 0, 10, 10), rect(10.01, 10, 5, 5))).toBe(false);
  expect(rectContains(rect(0, 0, 10, 10), rect(5, 0, 5, 10))).toBe(true);
  expect(rectContains(rect(0, 0, 10, 10), rect(5, 0, 6, 10))).toBe(false);
  expect(rectOverlap(rect(0, 0, 10, 10), rect(10, 0, 5, 5))).toBeUndefined();
});

test('subtractRect leaves exactly what the hole does not cover', () => {
  forAll(
    [anyRect, anyRect],
    (whole, hole) => {
      const parts = subtractRect(whole, hole);
      expect(parts.reduce((sum, part) => sum + area(part), 0)).toBeCloseTo(
        area(whole) - area(rectOverlap(whole, hole)),
        6,
      );
      for (const part of parts) expect(area(rectOverlap(part, hole))).toBeCloseTo(0, 6);
    },
    300,
  );
});

test('roundOut grows to whole numbers', () => {
  expect(roundOut(rect(-0.5, 1.5, 1, 1))).toEqual(rect(-1, 1, 2, 2));
});

test('an extent passes over an empty one', () => {
  expect(new Extent().addEdges(new Extent(), 5).isEmpty).toBe(true);
  expect(new Extent().add(1, 2).addEdges(new Extent()).addFlat([5, -2]).toRect()).toEqual(rect(1, -2, 4, 4));
});
