import { near, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test.each([
  ['r', 'rectangle'],
  ['o', 'ellipse'],
  ['d', 'diamond'],
  ['l', 'line'],
])('%s drags out a %s, selects it and goes back to selecting', (key, type) => {
  const { user, editor } = start();
  editor.viewport.setCamera({ x: 100, y: 100, zoom: 2 });
  user.key(key).down(500, 400).move(300, 300);
  expect(user.board).toEqual([]);
  user.up();
  expect(user.topmost).toMatchObject({ type, ...rect(100, 100, 100, 50) });
  expect(user.selected).toEqual([user.topmost.id]);
  expect(editor.input.tool.name).toBe('select');
});

test.each([
  [['Shift'], rect(300, 200, 100, 100)],
  [['Alt'], rect(200, 260, 200, 80)],
  [['Shift', 'Alt'], rect(200, 200, 200, 200)],
])('%j pressed in mid-drag shapes the box', (keys, box) => {
  const { user } = start();
  user
    .key('r')
    .down(300, 300)
    .move(400, 260)
    .hold(...keys)
    .up();
  expect(user.topmost).toMatchObject(box);
});

test('a click gives a standard shape, but no line', () => {
  const { user } = start();
  expect(user.key('l').click(300, 300).board).toEqual([]);
  expect(user.key('o').click(300, 300).topmost).toMatchObject(rect(240, 240, 120, 120));
});

test('a line keeps its direction, and Shift makes it exactly upright', () => {
  const { user } = start();
  expect(user.key('l').drag(400, 100, 300, 150).topmost.props.points).toEqual([100, 0, 0, 50]);
  expect(user.key('l').hold('Shift').drag(100, 100, 105, 300).topmost).toMatchObject({ x: 100, width: 0 });
});

test.each(['r', 'l', 'p'])('Escape drops what %s is drawing', (key) => {
  const { user, editor } = start();
  user.key(key).down(100, 100).move(200, 200).key('Escape').move(300, 300).up();
  expect([user.board, editor.preview.draft, editor.history.canUndo]).toEqual([[], undefined, false]);
});

test('a pen stroke keeps its ends, and the pen stays in hand', () => {
  const { user, editor } = start();
  user.key('p').down(100, 100).move(150, 180).move(200, 120).up();
  expect(user.topmost).toMatchObject(
    near({ ...rect(100, 100, 100, 80), props: { points: [0, 0, 50, 80, 100, 20] } }),
  );
  user.click(400, 400);
  expect(editor.getElement(editor.hitTest({ x: 400, y: 400 }))).toMatchObject({
    type: 'pen',
    ...rect(400, 400, 0, 0),
  });
});

test("a stylus's pressure is kept for every sample, and a resting palm is ignored", () => {
  const { user } = start();
  const samples = [
    { point: { x: 150, y: 100 }, pressure: 0.6 },
    { point: { x: 200, y: 100 }, pressure: 1 },
  ];
  user.key('p').down(100, 100, { device: 'pen', pressure: 0.2 });
  for (const id of [2, 3])
    user.down(500, 500, { device: 'touch', id }).move(600, 600, { device: 'touch', id });
  user.move(200, 100, { device: 'pen', samples }).up({ device: 'pen' });
  expect(user.topmost.props.pressures).toEqual([0.2, 0.6, 1]);
});
