import fc from 'fast-check';
import { expect } from 'vitest';
import { Matrix } from '../matrix';

export const point = (x, y) => ({ x, y });
export const rect = (x, y, width, height) => ({ x, y, width, height });
export const degrees = (amount) => (amount * Math.PI) / 180;

/** For `toEqual` and `toMatchObject`: the same value, with every number in it matched to `digits` decimals. */
export function near(value, digits = 6) {
  if (typeof value === 'number') return expect.closeTo(value, digits);
  if (Array.isArray(value)) return value.map((item) => near(item, digits));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, near(item, digits)]));
}

/** Evenly spread, where `fc.double` crowds round zero. */
export const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + ((max - min) * step) / 1e6);
export const anyPoint = fc.record({ x: between(-500, 500), y: between(-500, 500) });
export const anyRect = fc
  .tuple(anyPoint, between(0, 400), between(0, 400))
  .map(([{ x, y }, width, height]) => rect(x, y, width, height));
export const anyMatrix = fc
  .tuple(between(-3, 3), between(-3, 3), between(-3, 3), between(-3, 3), anyPoint)
  .map(([a, b, c, d, { x, y }]) => new Matrix(a, b, c, d, x, y))
  .filter((matrix) => Math.abs(matrix.determinant) > 0.05);

/** Checks a property that makes its own assertions. */
export const forAll = (arbitraries, check, numRuns = 100) =>
  fc.assert(
    fc.property(fc.tuple(...arbitraries), (values) => void check(...values)),
    { numRuns },
  );

/** A repeatable stream of choices, for runs in which each step depends on the last. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return {
    between: (min, max) => min + next() * (max - min),
    integer: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (share) => next() < share,
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
