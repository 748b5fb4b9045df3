import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test.each([
  ['drawing', (user) => user.key('r').drag(600, 100, 700, 200)],
  ['a pen stroke', (user) => user.key('p').drag(600, 100, 700, 200)],
  ['moving', (user) => user.drag(150, 150, 400, 400)],
  ['copying', (user) => user.hold('Alt').drag(150, 150, 400, 400).release('Alt')],
  ['resizing', (user) => user.pull('right', 50, 0)],
  ['rotating', (user) => user.pull('rotate', 50, 0)],
  ['grouping', (user) => user.key('Control', 'g')],
  ['duplicating', (user) => user.key('Control', 'd')],
  ['deleting', (user) => user.key('Backspace')],
  ['holding an arrow key', (user) => user.hold('ArrowLeft', 'ArrowLeft', 'ArrowLeft').release('ArrowLeft')],
])('%s is one undo step', (_, gesture) => {
  const { user, editor } = start();
  editor.select([user.add(100, 100, 100, 100), user.add(300, 100, 100, 100)]);
  const before = user.board;
  const { board, selected } = gesture(user);
  expect(board).not.toEqual(before);
  expect(user.key('Control', 'z').board).toStrictEqual(before);
  expect(user.key('Control', 'Shift', 'z').board).toStrictEqual(board);
  expect(user.selected).toEqual(selected);
});

test('undoing a deletion selects what comes back', () => {
  const { user } = start();
  const id = user.add(100, 100, 100, 100);
  expect(user.click(150, 150).key('Delete').key('Control', 'z').selected).toEqual([id]);
});

test('arrow keys nudge by 1, or 10 with Shift, a step for each press', () => {
  const { user, editor } = start();
  editor.select([user.add(100, 100, 100, 100)]);
  expect(user.key('ArrowRight').key('Shift', 'ArrowUp').topmost).toMatchObject({ x: 101, y: 90 });
  expect(user.key('Control', 'z').topmost).toMatchObject({ x: 101, y: 100 });
});

test('shortcuts wait while a drag is on, and work on a Cyrillic keyboard', () => {
  const { user, editor } = start();
  user.add(100, 100, 100, 100);
  expect(user.down(150, 150).move(250, 150).key('Delete').key('Control', 'z').up().topmost.x).toBe(200);
  editor.input.keyDown({ key: 'я', code: 'KeyZ', mod: true, alt: false, shift: false });
  expect(user.topmost.x).toBe(100);
});
