import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test('a point is added by a drag, moved, and removed by a double-click, and the box follows', () => {
  const { user, editor } = start();
  user.key('l').drag(100, 100, 300, 100);
  user.grab('before-point-1').move(200, 40).up();
  expect(user.topmost).toMatchObject({
    x: 100,
    y: 40,
    width: 200,
    height: 60,
    props: { points: [0, 60, 100, 0, 200, 60] },
  });
  user.grab('point-0').move(50, 200).up();
  user.doubleClick(200, 40);
  expect(user.topmost).toMatchObject({
    x: 50,
    y: 100,
    width: 250,
    height: 100,
    props: { points: [0, 100, 250, 0] },
  });
  expect(editor.viewport.zoom).toBe(1);
});

test('the other points of a turned line stay where they are', () => {
  const { user, editor } = start();
  editor.select([user.add(200, 200, 200, 100, { type: 'line', rotation: 0.7, props: {} })]);
  const { x, y } = user.handle('point-1');
  user.grab('point-0').move(90, 400).up();
  expect(user.handle('point-0')).toMatchObject({ x: expect.closeTo(90), y: expect.closeTo(400) });
  expect(user.handle('point-1')).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
});
