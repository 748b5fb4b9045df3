import { distance, Extent, fromFlat, Matrix, padRect, rectContains } from '@warpboard/editor-utils';
import { near, rect } from '@warpboard/editor-utils/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addPrimitive, inkReach } from '../geometry/bounds';
import { inkOf, isPlain } from '../stage/painter';
import { coatsOf } from './coats';

const VIEW = rect(-100, -100, 1280, 800);
const PAINT = { stroke: '#000', strokeWidth: 2 };
const line = (points, paint) => ({ kind: 'path', points, ...PAINT, ...paint });
const coats = (shape, matrix = new Matrix(), view = VIEW) =>
  coatsOf(shape, matrix, inkOf(shape, matrix, 1), view, 0.1);
const strokes = (...given) => coats(...given).flatMap((coat) => coat.strokes.map(({ points }) => points));

test('a line begins and ends with a whole dash, and all gaps are equal', () => {
  const dashes = strokes(line([0, 0, 103, 0], { dash: 'dashed' })).map((dash) => [dash[0], dash.at(-2)]);
  const [[start, length], [pitch]] = dashes;
  expect([start, dashes.at(-1)[1]]).toEqual(near([0, 103]));
  expect(dashes).toEqual(near(dashes.map((_, i) => [i * pitch, i * pitch + length])));
});

test('each corner of a dotted box has just one dot', () => {
  const dots = fromFlat(strokes({ kind: 'box', ...rect(0, 0, 53, 31), ...PAINT, dash: 'dotted' }).flat());
  for (const corner of fromFlat([0, 0, 53, 0, 53, 31, 0, 31]))
    expect(dots.filter((dot) => distance(dot, corner) < 3)).toEqual([near(corner)]);
});

test('the ends of a line drawn by hand stay put, and its middle does not', () => {
  const passes = strokes(line([0, 0, 300, 0], { handDrawn: true }));
  expect(passes.map((pass) => [...pass.slice(0, 2), ...pass.slice(-2)])).toEqual(
    near([
      [0, 0, 300, 0],
      [0, 0, 300, 0],
    ]),
  );
  for (const pass of passes) expect(new Extent().addFlat(pass).toRect().height).toBeGreaterThan(0.5);
});

test('a shape drawn by hand changes gradually as it is resized', () => {
  const ends = (width) =>
    strokes({ kind: 'box', ...rect(0, 0, width, 80), ...PAINT, handDrawn: true }).flatMap((pass) =>
      pass.slice(0, 2),
    );
  for (let width = 20; width < 400; width++) {
    const before = ends(width);
    expect(Math.max(...ends(width + 0.5).map((value, i) => Math.abs(value - before[i])))).toBeLessThan(0.6);
  }
});

test('branches are never dashed, and a closed one is filled', () => {
  const branches = [{ points: [0, 50, 200, 50] }, { points: [0, 0, 9, 5, 9, -5], closed: true }];
  const [coat] = coats(line([0, 0, 200, 0], { dash: 'dashed', branches }));
  expect(coat.strokes.slice(-2)).toMatchObject(branches);
  expect(coat.areas).toEqual([branches[1].points]);
});

test('only what is in view is worked out', () => {
  const long = line([-5e8, 0, 5e8, 0], { dash: 'dashed', handDrawn: true });
  expect(strokes(long).length).toSatisfy((count) => count > 90 && count < 130);
  const huge = {
    kind: 'box',
    ...rect(-5e8, -5e8, 1e9, 1e9),
    ...PAINT,
    fill: 'red',
    hatch: 'cross-hatch',
    dash: 'dotted',
  };
  expect(strokes(huge).length).toSatisfy((count) => count > 300 && count < 400);
  expect(strokes(huge, new Matrix().scale(256)).length).toBeLessThan(10);
  expect(isPlain(inkOf(huge, new Matrix().scale(0.2), 1))).toBe(true);
});

test('ink keeps within its reach', () => {
  const number = (min, max) => fc.integer({ min, max });
  const points = fc
    .array(fc.tuple(number(0, 200), number(0, 200)), { minLength: 1, maxLength: 6 })
    .map((pairs) => pairs.flat());
  const shapes = fc.record({
    kind: fc.constantFrom('path', 'box', 'ellipse'),
    width: number(0, 200),
    height: number(0, 200),
    points,
    closed: fc.boolean(),
    smooth: fc.boolean(),
    branches: fc.array(fc.record({ points }), { maxLength: 1 }),
    strokeWidth: number(1, 30),
    dash: fc.constantFrom(undefined, 'dashed', 'dotted'),
    hatch: fc.constantFrom(undefined, 'hatch', 'cross-hatch'),
    handDrawn: fc.boolean(),
  });
  const property = fc.property(shapes, number(0, 6), (fields, turn) => {
    const shape = { x: 0, y: 0, stroke: '#000', fill: 'red', ...fields };
    const matrix = new Matrix().rotate(turn);
    const allowed = padRect(
      addPrimitive(new Extent(), shape, matrix).toRect(),
      inkReach(shape, matrix) + 0.11,
    );
    for (const { strokes, radius } of coats(shape, matrix, rect(-500, -500, 1000, 1000)))
      for (const stroke of strokes)
        expect(rectContains(allowed, padRect(new Extent().addFlat(stroke.points).toRect(), radius))).toBe(
          true,
        );
  });
  fc.assert(property, { numRuns: 300 });
});

test('a line of hatching that runs through a corner is there in every region', () => {
  const shape = { kind: 'box', ...rect(0, 0, 100, 100), fill: 'red', hatch: 'cross-hatch', ...PAINT };
  for (let x = 200; x < 290; x += 8) {
    const [{ strokes }] = coats(shape, new Matrix().translate(200, 200), rect(x, x, 32, 32));
    const isDiagonal = ({ points }) =>
      points[2] - points[0] > 1 && fromFlat(points).every((point) => Math.abs(point.x - point.y) < 1e-6);
    expect(strokes.filter(isDiagonal)).toHaveLength(1);
  }
});
