import { distance, fromFlat, lerp, Matrix } from '@warpboard/editor-utils';
import { near, point, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { outlineOf } from './outline';

const smooth = (points, widths?) =>
  outlineOf({ kind: 'path', points, widths, smooth: true, strokeWidth: 1 }, new Matrix(), 0.01);

test("a box's outline is its transformed corners", () => {
  expect(outlineOf({ kind: 'box', ...rect(0, 0, 2, 1) }, new Matrix(2, 0, 1, 1, 10, 0), 1)).toEqual({
    points: [10, 0, 14, 0, 15, 1, 11, 1],
    closed: true,
  });
});

test.each([0.1, 1, 256])('a circle at scale %d stays within the tolerance', (scale) => {
  const points = fromFlat(
    outlineOf({ kind: 'ellipse', ...rect(-100, -100, 200, 200) }, new Matrix().scale(scale), 0.25).points,
  );
  points.forEach((vertex, i) => {
    expect(distance(vertex, point(0, 0))).toBeCloseTo(100 * scale, 6);
    expect(100 * scale - distance(lerp(vertex, points.at(i - 1), 0.5), point(0, 0))).toBeLessThanOrEqual(
      0.25,
    );
  });
});

test('a smooth path curves through its points, with a width for each vertex', () => {
  const knots = [0, 0, 50, 10, 100, 0, 150, 20];
  const { points, widths } = smooth(knots, [1, 2, 3, 4]);
  expect(points.length).toBeGreaterThan(knots.length);
  expect(fromFlat(points)).toEqual(expect.arrayContaining(near(fromFlat(knots))));
  expect([widths.length, widths[0], widths.at(-1)]).toEqual([points.length / 2, 1, 4]);
});

test('a smooth path keeps a sharp corner, and passes over a repeated point', () => {
  expect(smooth([0, 0, 50, 0, 50, 0, 50, 50, 0, 50]).points).toEqual(near([0, 0, 50, 0, 50, 50, 0, 50]));
});
