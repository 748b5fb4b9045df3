import { expect, test } from 'vitest';
import { groupByFace, leftToRight, withoutDuplicates } from './sightings';

const at = (x: number, y: number, score = 1, size = 150) => ({ centre: { x, y }, size, roll: 0, score });

test('sightings of one face are grouped, the surest first', () => {
  const [weak, strong, other] = [at(100, 100, 0.6), at(110, 95, 0.9, 120), at(400, 100, 0.7)];
  expect(groupByFace([weak, other, strong])).toEqual([[strong, weak], [other]]);
  expect(withoutDuplicates([weak, other, strong])).toEqual([strong, other]);
});

test('two faces cheek to cheek stay two', () => {
  expect(withoutDuplicates([at(100, 100), at(175, 100)])).toHaveLength(2);
});

test('faces go left to right, and top to bottom within a ragged column', () => {
  const ordered = [at(102, 100), at(99, 400), at(300, 90), at(298, 410)];
  expect(leftToRight(ordered.toReversed())).toEqual(ordered);
});
