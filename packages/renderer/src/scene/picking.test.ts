import { point, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { FILLED, HOLLOW, sceneOf, shape } from '../testing/scenes';
import { pickAt, viewIsInside, viewMeetsRect } from './picking';

const SQUARE = rect(0, 0, 100, 100);
const DIAGONAL = { ...HOLLOW, kind: 'path', points: [0, 0, 100, 100] };
function pick(records, x, y) {
  const { hit, target } = pickAt(sceneOf(records).scene, point(x, y), 5);
  return { hit: hit?.id, target: target?.id };
}

test('the topmost element that shows is hit', () => {
  expect(
    pick([shape('a', SQUARE), shape('b', SQUARE), shape('c', SQUARE, FILLED, { hidden: true })], 50, 50).hit,
  ).toBe('b');
});

test('a hollow shape is hit within the tolerance of its stroke', () => {
  const hits = [-6.1, -6, 6, 6.1].map((x) => pick([shape('a', SQUARE, HOLLOW)], x, 50).hit);
  expect(hits).toEqual([undefined, 'a', 'a', undefined]);
});

test('an ellipse is not hit in the corner of its box', () => {
  const ellipse = [shape('a', SQUARE, { ...FILLED, kind: 'ellipse' })];
  expect([pick(ellipse, 5, 5).hit, pick(ellipse, 20, 20).hit]).toEqual([undefined, 'a']);
});

test('the smallest hollow shape round a point is the target, whatever the order', () => {
  const nested = [
    shape('a', SQUARE, HOLLOW),
    shape('b', rect(30, 30, 40, 40), HOLLOW),
    shape('c', rect(10, 10, 80, 80), HOLLOW),
  ];
  expect(pick(nested, 50, 50)).toEqual({ hit: undefined, target: 'b' });
  expect(pick([shape('a', SQUARE), ...nested.slice(1)], 50, 50)).toEqual({ hit: 'a', target: 'b' });
});

test('a near miss of a line wins over the fill behind it', () => {
  const board = [shape('a', SQUARE), shape('b', SQUARE, DIAGONAL)];
  expect([pick(board, 54, 50).hit, pick(board, 70, 50).hit]).toEqual(['b', 'a']);
});

test.each([
  ['the inside of a filled shape', FILLED, rect(40, 40, 5, 5), true],
  ['the inside of a hollow shape', HOLLOW, rect(40, 40, 5, 5), false],
  ['the edge of a fill', FILLED, rect(100, 100, 5, 5), true],
  ['the edge of a stroke', HOLLOW, rect(101, 40, 5, 5), true],
  ["the space beyond a stroke's round corner", HOLLOW, rect(100.9, 100.9, 5, 5), false],
  ["the corner of a line's box", DIAGONAL, rect(60, 0, 40, 40), false],
  ['the middle of a line', DIAGONAL, rect(40, 45, 20, 1), true],
])('a rectangle on %s', (_, props, area, meets) => {
  expect(viewMeetsRect(sceneOf([shape('a', SQUARE, props)]).scene.get('a'), area, 0.1)).toBe(meets);
});

test('a rectangle contains a shape that it just fits', () => {
  const view = sceneOf([shape('a', SQUARE, HOLLOW)]).scene.get('a');
  expect([viewIsInside(view, SQUARE), viewIsInside(view, rect(0, 0, 100, 99))]).toEqual([true, false]);
});
