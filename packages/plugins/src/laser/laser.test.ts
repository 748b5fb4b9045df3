import { Extent, polygonContains } from '@warpboard/editor-utils';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

const covers = (user, x, y) => user.marks('laser').some(({ points }) => polygonContains(points, { x, y }));

test('the trail tapers, keeps its corners, and leaves the board and history alone', () => {
  const { user, editor } = start();
  user.key('k').trace([100, 100], [200, 100], [400, 100], [200, 110]).up().move(900, 700);
  expect([covers(user, 300, 98), covers(user, 402, 100), covers(user, 104, 98)]).toEqual([true, true, false]);
  expect([editor.store.size, editor.history.canUndo, editor.input.tool.name]).toEqual([0, false, 'laser']);
});

test('it stays with the board, fades from the tail under any tool, and then asks for no frames', () => {
  const { user, editor } = start();
  user.key('k').down(100, 100);
  for (let x = 110; x <= 500; x += 10) user.wait(16).move(x, 100);
  user.up().key('v');
  editor.viewport.translate(0, 200);
  expect(covers(user, 200, 300)).toBe(true);
  const { minX, maxX } = new Extent().addFlat(user.wait(900).marks('laser')[0].points);
  expect([minX > 250, maxX > 500]).toEqual([true, true]);
  expect(user.wait(400).marks('laser')).toEqual([]);
  expect(user.wantsFrame).toBe(false);
});

test('it goes on after the hand has rested', () => {
  const { user } = start();
  user.key('k').trace([100, 100], [200, 100]).wait(2000).move(200, 300);
  expect([covers(user, 150, 100), covers(user, 200, 250)]).toEqual([false, true]);
});
