import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, fromFlat } from '../vector';
import { sampleGrid } from './grid';
import { locateOnGrid, locateOnSurface } from './locate';
import { perspective } from './quad';
import { pointByWeights, weightsOf } from './triangle';
import { furthestUsable, isUsableInPerspective } from './usable-corners';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const TRAPEZOID = fromFlat([25, 0, 75, 0, 100, 100, 0, 100]);

test('weights may be negative, and give the worked anchor', () => {
  const triangle = fromFlat([0, 0, 100, 0, 0, 100]);
  const anchor = pointByWeights(triangle, [-2.2564, 1.625, 1.6314]);
  expect(anchor).toEqual({ x: expect.closeTo(162.5, 9), y: expect.closeTo(163.14, 9) });
  expect(weightsOf(triangle, anchor)).toEqual(
    [-2.2564, 1.625, 1.6314].map((weight) => expect.closeTo(weight, 9)),
  );
  expect(weightsOf(fromFlat([0, 0, 1, 1, 2, 2]), anchor)).toBeUndefined();
});

test('a point is traced back to its place on a picture in perspective, also beyond the edge', () => {
  const { at, depth } = perspective(TRAPEZOID);
  fc.assert(
    fc.property(between(0, 1), between(0, 1), (x, y) => {
      expect(distance(locateOnGrid(sampleGrid(1, 1, at, depth), at(x, y)), { x, y })).toBeLessThan(1e-9);
      const beyond = { x: x + 1, y: y - 1 };
      expect(distance(locateOnSurface(at, at(beyond.x, beyond.y), { x: 1, y: 0 }), beyond)).toBeLessThan(
        1e-6,
      );
    }),
    { seed: 5 },
  );
  expect(locateOnGrid(sampleGrid(1, 1, at, depth), { x: 5, y: 5 })).toBeUndefined();
});

test('in a fold, the place found is the one that is painted last', () => {
  const folded = sampleGrid(1, 2, (u, v) => ({ x: u, y: Math.min(v, 1 - v) }));
  expect(locateOnGrid(folded, { x: 0.5, y: 0.2 }).y).toBeCloseTo(0.8);
});

test('wherever a corner is dragged, the perspective stays usable', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 3 }), between(-900, 900), between(-900, 900), (corner, x, y) => {
      expect(isUsableInPerspective(furthestUsable(TRAPEZOID, TRAPEZOID.with(corner, { x, y })))).toBe(true);
    }),
    { seed: 9 },
  );
  expect(isUsableInPerspective(fromFlat([0, 0, 100, 0, 51, 51, 0, 100]))).toBe(false);
});
