import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matrix } from '../matrix';
import { distance } from '../vector';
import { deformRigidly } from './puppet';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.record({ x: between(-500, 500), y: between(-500, 500) });
const PLACES = [
  { x: 0, y: 0 },
  { x: 100, y: 0 },
  { x: 30, y: 80 },
];

test('pins that move rigidly move everything rigidly', () => {
  fc.assert(
    fc.property(between(-3, 3), point, point, (turn, shift, probe) => {
      const move = new Matrix().rotate(turn).translate(shift.x, shift.y);
      const pins = PLACES.map((from) => ({ from, to: move.apply(from) }));
      expect(distance(deformRigidly(pins, probe), move.apply(probe))).toBeLessThan(1e-3);
    }),
    { seed: 11 },
  );
});

test('one pin slides the whole picture, and none leaves it alone', () => {
  expect(deformRigidly([], { x: 5, y: 6 })).toEqual({ x: 5, y: 6 });
  const { x, y } = deformRigidly([{ from: PLACES[0], to: { x: 10, y: 20 } }], { x: 5, y: 6 });
  expect([x, y]).toEqual([expect.closeTo(15), expect.closeTo(26)]);
});

test('each pin holds its place, and the picture near it keeps its size however far another is pulled', () => {
  const pins = PLACES.map((from, i) => ({ from, to: i === 1 ? { x: 300, y: -50 } : from }));
  for (const { from, to } of pins) {
    expect(deformRigidly(pins, from)).toEqual(to);
    expect(distance(deformRigidly(pins, { x: from.x + 1, y: from.y }), to)).toBeCloseTo(1, 1);
  }
});
