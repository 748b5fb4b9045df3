import { expect, near, test } from './support/board';
import { box, DEGREE } from './support/shapes';

test('groups nest and move as one, and Ctrl-click reaches inside', async ({ board }) => {
  const [first, second, third] = await board.create([box(200, 200), box(400, 200), box(600, 200)]);
  await board.drag([150, 150], [550, 350]);
  await board.press('Control+g');
  const [inner] = await board.selectedIds();
  await board.press('Control+a', 'Control+g');
  const [outer] = await board.selectedIds();
  expect((await board.elements()).map(({ id, parent }) => [id, parent])).toEqual([
    [outer, undefined],
    [inner, outer],
    [first, inner],
    [second, inner],
    [third, outer],
  ]);

  await board.press('Escape');
  await board.drag([250, 250], [250, 350]);
  expect(await board.selectedIds()).toEqual([outer]);
  await board.click([450, 350], { keys: ['Control'] });
  expect(await board.selectedIds()).toEqual([second]);
  await board.drag([450, 350], [450, 450]);
  expect(await board.element(second)).toEqual(near({ x: 400, y: 400 }));
  expect(await board.element(third)).toEqual(near({ x: 600, y: 300 }));
});

test('a group keeps its own rotation, and ungrouping moves nothing', async ({ board }) => {
  const ids = await board.create([box(200, 300), box(400, 300)]);
  await board.press('Control+a', 'Control+g');
  await board.drag(await board.handle('rotate'), [500, 350]);
  await board.press('Escape');
  await board.click([350, 250]);
  expect(await board.handle('top-left')).toEqual([expect.closeTo(400), expect.closeTo(200)]);
  await board.press('Control+Shift+g');
  expect(await board.selectedIds()).toEqual(ids);
  expect(await board.elements()).toEqual([
    near({ x: 300, y: 200, rotation: 90 * DEGREE }),
    near({ x: 300, y: 400, rotation: 90 * DEGREE }),
  ]);
});
