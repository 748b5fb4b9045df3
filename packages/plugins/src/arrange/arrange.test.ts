import { expect, test } from 'vitest';
import { start } from '../testing/driver';

/** Four overlapping boxes and, second from the top, one far away. */
function stack() {
  const { user, editor } = start();
  const ids = [0, 10, 20, 900, 30].map((x) => user.add(x, 0, 100, 100));
  const after = (action, chosen) => {
    editor.select(chosen.map((i) => ids[i]));
    editor.actions.run(action);
    return editor
      .getAllElementIds()
      .map((id) => ids.indexOf(id))
      .join('');
  };
  return { editor, ids, after };
}

test.each([
  ['bring-to-front', [2, 0], '13402'],
  ['send-to-back', [4, 1], '14023'],
  ['bring-forward', [0], '10234'],
  ['bring-forward', [2], '01342'],
  ['bring-forward', [3], '01234'],
  ['send-backward', [4], '01423'],
  ['send-backward', [1, 2], '12034'],
  ['bring-to-front', [4], '01234'],
])('%s of %j gives %s', (action, chosen, order) => {
  expect(stack().after(action, chosen)).toBe(order);
});

test('a member of a group moves only among its siblings', () => {
  const { editor, ids, after } = stack();
  editor.groupElements(ids.slice(0, 2));
  expect(after('bring-to-front', [0])).toBe('-110234');
});

function laidOut(action, boxes) {
  const { user, editor } = start();
  const ids = boxes.map((box) => user.add(...box));
  editor.select(ids);
  editor.actions.run(action);
  return ids.map((id) => editor.getElementBounds(id)).map(({ x, y }) => [Math.round(x), Math.round(y)]);
}

const BOXES = [
  [300, 50, 100, 40],
  [0, 0, 50, 20],
  [60, 200, 20, 100, { rotation: Math.PI / 2 }],
];

test.each([
  ['align-left', 0, [0, 0, 0]],
  ['align-centre', 0, [150, 175, 150]],
  ['align-right', 0, [300, 350, 300]],
  ['align-top', 1, [0, 0, 0]],
  ['align-middle', 1, [110, 120, 120]],
  ['align-bottom', 1, [220, 240, 240]],
  ['distribute-across', 0, [300, 0, 125]],
  ['distribute-down', 1, [110, 0, 240]],
])('%s goes by the true bounds', (action, axis, places) => {
  expect(laidOut(action, BOXES).map((place) => place[axis])).toEqual(places);
});

test('tidying keeps a rough grid in its rows and columns, and a row in one row', () => {
  const rough = [
    [0, 5],
    [140, 0],
    [250, 12],
    [10, 130],
    [120, 118],
    [270, 140],
  ].map((place) => [...place, 100, 100]);
  expect(laidOut('tidy', rough)).toEqual([
    [0, 0],
    [120, 0],
    [240, 0],
    [0, 120],
    [120, 120],
    [240, 120],
  ]);
  expect(laidOut('tidy', rough.slice(0, 3))).toEqual([
    [0, 0],
    [120, 0],
    [240, 0],
  ]);
});

test('clicks, marquees and select-all pass over what is locked, until it is unlocked', () => {
  const { user, editor } = start();
  const [below, above] = [user.add(100, 100, 100, 100), user.add(150, 100, 100, 100)];
  user.click(240, 150).key('Shift', 'l');
  expect(user.selected).toEqual([]);
  expect(user.click(240, 150).selected).toEqual([]);
  expect(user.click(175, 150).selected).toEqual([below]);
  expect(user.drag(50, 50, 400, 400).selected).toEqual([below]);
  expect(user.key('Control', 'a').selected).toEqual([below]);
  editor.actions.run('unlock-all');
  expect([user.selected, editor.actions.isEnabled('unlock-all')]).toEqual([[above], false]);
});

test('a style is copied to other kinds of element, as far as it applies', () => {
  const { user, editor } = start();
  editor.select([
    user.add(0, 0, 10, 10, { opacity: 0.5, props: { fill: 'gold', stroke: 'teal', strokeWidth: 8 } }),
  ]);
  user.key('Control', 'Alt', 'c');
  editor.select([user.add(0, 0, 10, 10, { type: 'line', props: {} })]);
  user.key('Control', 'Alt', 'v');
  expect(user.board[1]).toEqual(
    expect.objectContaining({ opacity: 0.5, props: { stroke: 'teal', strokeWidth: 8 } }),
  );
});
