import { anyRect, between, degrees, forAll, near, point, rect } from '@warpboard/editor-utils/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start } from './testing/driver';

const anyPlacement = fc
  .tuple(anyRect, between(-3.1, 3.1), between(-1.3, 1.3), fc.boolean())
  .map(([box, rotation, skew, flip]) => ({ ...box, rotation, skew, flip }));

test('an element reads back as it was created or updated, also inside a turned group', () => {
  forAll([anyPlacement, anyPlacement], (first, second) => {
    const { user, editor } = start();
    const [id] = editor.createElements([{ type: 'ellipse', ...first }]);
    expect(editor.getElement(id)).toMatchObject(near(first));
    const group = editor.groupElements([id, user.add(0, 0, 9, 9)]);
    editor.updateElements([
      { id, ...second },
      { id: group, rotation: 1, width: 300 },
    ]);
    expect(editor.getElement(id)).toMatchObject(near(second));
  });
});

test('a group reads back as it was updated, even while the group round it is stretched', () => {
  const { user, editor } = start();
  const inner = editor.groupElements([user.add(100, 0, 50, 50), user.add(200, 0, 50, 50)]);
  const outer = editor.groupElements([inner, user.add(0, 0, 50, 50)]);
  editor.updateElements([
    { id: outer, width: 500 },
    { id: inner, x: 1000 },
  ]);
  expect(editor.getElementBounds(inner)).toEqual(near(rect(1000, 0, 300, 50)));
  editor.undo();
  editor.updateElements([
    { id: outer, width: 500 },
    { id: inner, width: 150 },
  ]);
  expect(editor.getElementBounds(inner)).toEqual(near(rect(200, 0, 150, 50)));
});

test.each([
  { type: 'text', props: { text: 'hello world' } },
  { type: 'line', props: { points: [0, 0, 80, 40] } },
])('a turned $type that sizes itself stands at the x and y it was given', (element) => {
  const { user, editor } = start();
  const [id] = editor.createElements([{ ...element, x: 10, y: 20, rotation: 1 }]);
  expect(user.topmost).toMatchObject(near(point(10, 20)));
  editor.updateElements([{ id, x: 30, y: 40, width: 60 }]);
  expect(user.topmost).toMatchObject(near({ x: 30, y: 40, width: 60 }));
});

test('bounds leave out the stroke and the camera', () => {
  const { user, editor } = start();
  editor.viewport.setCamera({ x: 200, y: 100, zoom: 1.5 });
  const id = user.add(-65, 45, 100, 50, { rotation: degrees(90), props: { strokeWidth: 20 } });
  expect(user.board[0].localTransform).toEqual(near([0, 1, -1, 0, 10, 20]));
  expect(editor.getElementBounds(id)).toEqual(near(rect(-40, 20, 50, 100)));
  expect(editor.getElementOBB(id)).toEqual(near({ ...rect(-65, 45, 100, 50), rotation: degrees(90) }));
});

test('props merge key by key, defaults are not stored, and unknown ones are kept', () => {
  const { user, editor } = start();
  const id = user.add(0, 0, 9, 9, { opacity: 0.5, props: { fill: 'red', strokeWidth: 5, future: 1 } });
  editor.updateElements([{ id, opacity: 1, props: { strokeWidth: 2, text: 'hi' } }]);
  expect(user.board[0].props).toStrictEqual({ fill: 'red', future: 1, text: [{ text: 'hi' }] });
  expect(user.board[0]).not.toHaveProperty('opacity');
});

test('an element of an unknown type can be moved, and keeps its data', () => {
  const { user, editor } = start();
  const stranger = { ...editor.store.get(user.add(100, 100, 100, 100)), type: 'future', extra: 1 };
  editor.store.transact({ put: [stranger] }, 'remote');
  expect(user.drag(150, 150, 160, 150).board).toEqual([
    { ...stranger, localTransform: [1, 0, 0, 1, 110, 100] },
  ]);
});

test('the tolerance of hitTest is in screen pixels, and intersect lists bottom first', () => {
  const { user, editor } = start();
  const ids = [user.add(0, 0, 100, 100), user.add(50, 50, 100, 100)];
  expect(editor.hitTest(point(-4, 20))).toBe(ids[0]);
  editor.viewport.setZoom(10);
  expect(editor.hitTest(point(-4, 20))).toBeUndefined();
  expect(editor.intersect(rect(60, 60, 1, 1))).toEqual(ids);
});

test('unknown ids are passed over, and a selected group stands for its members', () => {
  const { user, editor } = start();
  const ids = [user.add(0, 0, 9, 9), user.add(20, 0, 9, 9)];
  const group = editor.groupElements(ids);
  editor.select([ids[0], 'unknown', group]);
  editor.deleteElements(['unknown']);
  expect([user.selected, user.board.length, editor.getElement('unknown')]).toEqual([[group], 3, undefined]);
});

test.each([
  [{ type: 'blob' }, /Unknown element type "blob"\. The types are rectangle, /],
  [{ type: 'rectangle', x: NaN }, /New element 1, at x: /],
  [{ type: 'rectangle', width: -1 }, /at width: .*from 0/],
  [{ type: 'rectangle', props: { fill: 'reddish' } }, /at fill: expected a .* colour/],
  [{ type: 'line', props: { points: [1, 2, 3] } }, /at points: expected x, y pairs/],
])('creating %j says what is wrong and creates nothing', (element, message) => {
  const { user, editor } = start();
  expect(() => editor.createElements([{ type: 'rectangle' }, element])).toThrow(message);
  expect(user.board).toEqual([]);
});

test('a faulty update, tool or action says what is wrong and changes nothing', () => {
  const { user, editor } = start();
  const id = user.add(0, 0, 9, 9);
  expect(() => editor.updateElements([{ id, x: 5 }, { id: 'nope' }])).toThrow(
    'There is no element with the id "nope".',
  );
  expect(() => editor.updateElements([{ id, x: 5, opacity: 2 }])).toThrow(/Update 0, at opacity/);
  expect(() => editor.setTool('nope')).toThrow(/Unknown tool "nope"\. The tools are .*select/);
  expect(() => editor.actions.run('nope')).toThrow('Unknown action "nope".');
  expect(user.topmost.x).toBe(0);
});

test('whenIdle waits for the camera to rest', async () => {
  const { user, editor } = start();
  let isIdle = false;
  editor.zoomToRect(rect(0, 0, 9, 9), { duration: 300 });
  void editor.whenIdle().then(() => (isIdle = true));
  await Promise.resolve(user.wait(200));
  expect(isIdle).toBe(false);
  await Promise.resolve(user.wait(200));
  expect(isIdle).toBe(true);
});
