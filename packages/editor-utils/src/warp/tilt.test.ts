import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { distance } from '../vector';
import { orthographicProjection, rotationAboutAxis, tiltProjection } from './tilt';

const DEGREE = Math.PI / 180;
const LEVEL = { yaw: 0, pitch: 0, roll: 0 };
const PIVOT = { x: 100, y: 50 };
const close = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));

/** How far a side of a 200 x 100 card is from its centre, and how tall. */
function sideOf(projection, x) {
  const [top, bottom] = [0, 100].map((y) => projection.apply({ x, y }));
  return [Math.abs(top.x - PIVOT.x), bottom.y - top.y];
}

test('120 degrees about (1, 1, 1) takes the x axis to the y axis', () => {
  const turned = vec3.transformMat4([], [1, 0, 0], rotationAboutAxis([1, 1, 1], 120 * DEGREE));
  expect(turned).toEqual(close([0, 1, 0], 12));
});

test('a card with 60 degrees of yaw, seen from 1,000 away', () => {
  const projection = tiltProjection({ ...LEVEL, yaw: 60 * DEGREE, distance: 1000 }, PIVOT);
  expect(sideOf(projection, 0)).toEqual(close([54.74, 109.48]));
  expect(sideOf(projection, 200)).toEqual(close([46.01, 92.03]));
});

test('the same card, seen orthographically', () => {
  const projection = tiltProjection({ ...LEVEL, yaw: 60 * DEGREE }, PIVOT);
  for (const x of [0, 200]) expect(sideOf(projection, x)).toEqual(close([50, 100], 9));
});

test('the orthographic projection of a 720 x 1280 canvas', () => {
  const project = (x, y) =>
    vec3.transformMat4([], [x, y, 0], orthographicProjection({ width: 720, height: 1280 })).slice(0, 2);
  expect([project(0, 0), project(720, 1280)]).toEqual([close([-1, 1], 12), close([1, -1], 12)]);
});

test('no tilt changes nothing, pitch takes the top away, and roll turns clockwise', () => {
  const at = (pose) => tiltProjection({ ...LEVEL, ...pose, distance: 500 }, PIVOT).apply({ x: 100, y: 0 });
  expect(Object.values(at({}))).toEqual(close([100, 0, 1], 9));
  expect(at({ pitch: 30 * DEGREE }).depth).toBeCloseTo(1.05, 9);
  expect(Object.values(at({ roll: 90 * DEGREE }))).toEqual(close([150, 50, 1], 9));
});

test('the inverse takes a tilted point back', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const distances = fc.option(between(200, 1e5), { nil: undefined });
  const tilt = fc.record({
    yaw: between(-1.4, 1.4),
    pitch: between(-1.4, 1.4),
    roll: between(-3, 3),
    distance: distances,
  });
  fc.assert(
    fc.property(tilt, fc.record({ x: between(0, 200), y: between(0, 100) }), (pose, point) => {
      const { apply, applyInverse } = tiltProjection(pose, PIVOT);
      expect(distance(applyInverse(apply(point)), point)).toBeLessThan(1e-6);
    }),
    { seed: 3 },
  );
});
