import { expect, test } from 'vitest';
import { start } from '../testing/driver';

const box = (id, x, more = {}) => ({ id, type: 'rectangle', x, y: 0, width: 100, height: 100, ...more });
const fileOf = (...elements) =>
  new File([JSON.stringify({ type: 'excalidraw', elements })], 'plan.excalidraw');
const ARROW = {
  type: 'arrow',
  x: 105,
  y: 50,
  points: [
    [0, 0],
    [100, -100],
    [190, 0],
  ],
  roundness: null,
  startBinding: { elementId: 'a' },
};

test('several boards go in side by side, selected, as one undo step', async () => {
  const { user, editor } = start();
  const mine = user.add(0, 0, 10, 10);
  const ids = await editor.insertFiles([fileOf(box('a', 9000)), fileOf(box('a', 0))], {
    at: { x: 400, y: 300 },
  });
  expect(ids.map((id) => editor.getElement(id))).toMatchObject([
    { x: 250, y: 250 },
    { x: 450, y: 250 },
  ]);
  expect(user.selected).toEqual(ids);
  editor.undo();
  expect(editor.getAllElementIds()).toEqual([mine]);
});

test('a board larger than the view is brought into it', async () => {
  const { user, editor } = start();
  await editor.insertFiles([fileOf(box('a', 0), box('b', 9000))]);
  user.wait(2000);
  expect(editor.viewport.visibleRect.width).toBeGreaterThan(9100);
});

test('a bad file is named with its cause, and changes nothing', async () => {
  const { user, editor } = start();
  const notices = [];
  editor.notices.listen(({ text }) => notices.push(text));
  expect(
    await editor.insertFiles([new File(['{"elements":[{'], 'cut.tldr'), new File([], 'NONE.CANVAS')]),
  ).toEqual([]);
  expect(notices).toEqual([
    '“cut.tldr” could not be added. It is damaged or cut short.',
    '“NONE.CANVAS” could not be added. It is empty.',
  ]);
  expect(user.board).toEqual([]);
});

test('a waypoint can be dragged, and a double-click removes it', async () => {
  const { user, editor } = start();
  const [, arrow] = await editor.insertFiles([fileOf(box('a', 0), ARROW)]);
  editor.select([arrow]);
  const [before] = editor.getElement(arrow).props.via;
  user.pull('waypoint-0', 30, -10);
  expect(editor.getElement(arrow).props.via).toEqual([{ x: before.x + 30, y: before.y - 10 }]);
  const { x, y } = user.handle('waypoint-0');
  user.doubleClick(x, y);
  expect(editor.getElement(arrow).props.via).toBeUndefined();
});

test('Ctrl and a click follows the link of an element without words', async () => {
  const { user, editor } = start();
  const followed = [];
  editor.linkFollowed.listen((link) => followed.push(link));
  const id = user.add(100, 100, 100, 100);
  editor.setLink(id, 'https://example.com');
  user.hold('Control').click(150, 150);
  expect(followed).toEqual(['https://example.com']);
  expect(() => editor.setLink(id, 'javascript:void 0')).toThrow('Only web and email');
});
