import { seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';
import { fillBoard } from '../testing/random-board';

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

test.each(seeds(12))('a random run of edits undoes and redoes exactly (seed %d)', (seed) => {
  const random = seeded(seed);
  const { user, editor } = start();
  fillBoard(editor, random, 12);
  const spot = () => [random.integer(100, 1100), random.integer(100, 700)];
  const offset = () => [random.integer(-200, 200), random.integer(-200, 200)];
  const edits = [
    () =>
      user
        .key(random.pick(['r', 'o', 'd', 'l', 'p']))
        .drag(...spot(), ...spot())
        .key('v'),
    () => user.drag(...spot(), ...spot()),
    () => user.pull(random.pick(editor.getHandles()).name, ...offset()),
    () =>
      user
        .hold('Shift', 'Alt')
        .pull(random.pick(editor.getHandles()).name, ...offset())
        .release('Shift', 'Alt'),
    () =>
      user.key(
        ...random.pick([
          ['Control', 'g'],
          ['Control', 'Shift', 'g'],
          ['Control', 'd'],
          ['Delete'],
          ['ArrowUp'],
        ]),
      ),
    () => editor.setStyle({ strokeWidth: random.integer(1, 9), opacity: random.pick([0.5, 1]) }),
  ];
  const boards = [user.board];
  editor.store.committed.listen(({ origin }) => origin === 'user' && boards.push(user.board));
  for (let step = 0; step < 50 && editor.store.size > 0; step++) {
    editor.select([random.pick(editor.getAllElementIds()), random.pick(editor.getAllElementIds())]);
    random.pick(edits)();
  }
  expect(boards.length).toBeGreaterThan(10);
  const asText = JSON.stringify;
  for (const board of boards.slice(0, -1).reverse())
    expect(asText(user.key('Control', 'z').board)).toBe(asText(board));
  for (const board of boards.slice(1)) expect(asText(user.key('Control', 'y').board)).toBe(asText(board));
});
