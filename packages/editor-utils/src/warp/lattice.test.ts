import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../vector';
import { evenKnots, latticeSurface, pullLattice, resizeLattice, sampleLattice } from './lattice';
import { spline } from './spline';

const SEED = { seed: 7, numRuns: 50 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: between(-500, 500), y: between(-500, 500) });
const lattice = fc
  .array(point, { minLength: 16, maxLength: 16 })
  .map((points) => ({ us: evenKnots(4), vs: evenKnots(4), points }));

test('a natural spline has the textbook values, and runs straight on beyond its ends', () => {
  const curve = spline([0, 1, 2], [0, 1, 0]);
  expect([0, 0.5, 1, 1.5].map(curve)).toEqual([0, 0.6875, 1, 0.6875]);
  expect([-1, -2, 3].map(curve)).toEqual([-1.5, -3, -1.5]);
});

test('the surface passes through its control points', () => {
  fc.assert(
    fc.property(lattice, ({ us, vs, points }) => {
      const again = sampleLattice(us, vs, latticeSurface({ us, vs, points })).points;
      again.forEach((found, i) => expect(distance(found, points[i])).toBeLessThan(1e-9));
    }),
    SEED,
  );
});

test('adding rows and columns, up to 32, changes nothing', () => {
  const count = fc.integer({ min: 4, max: 32 });
  fc.assert(
    fc.property(
      lattice,
      count,
      count,
      between(-0.2, 1.2),
      between(-0.2, 1.2),
      (small, columns, rows, u, v) => {
        const large = resizeLattice(small, columns, rows);
        expect([large.us.length, large.vs.length]).toEqual([columns, rows]);
        expect(distance(latticeSurface(large)(u, v), latticeSurface(small)(u, v))).toBeLessThan(1e-7);
      },
    ),
    SEED,
  );
  const flat = sampleLattice(evenKnots(4), evenKnots(4), (x, y) => ({ x, y }));
  expect(resizeLattice(resizeLattice(flat, 5, 5), 4, 4).us).toEqual(flat.us);
});

test('pulling the surface carries the place that was pulled by exactly the shift', () => {
  fc.assert(
    fc.property(lattice, between(0, 1), between(0, 1), point, (before, u, v, shift) => {
      const from = latticeSurface(before)(u, v);
      const to = latticeSurface({ ...before, points: pullLattice(before, u, v, shift) })(u, v);
      expect(distance(to, { x: from.x + shift.x, y: from.y + shift.y })).toBeLessThan(1e-7);
    }),
    SEED,
  );
});
