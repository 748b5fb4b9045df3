import { expect, near, test } from './support/board';
import { box } from './support/shapes';

test('a dragged shape joins a row at an equal gap, with guides, unless Ctrl is held', async ({
  board,
  page,
}) => {
  const [, , id] = await board.create([box(300, 200), box(440, 200), box(700, 500)]);
  const guides = page.locator('.wb-mark-guide');
  await board.drag([750, 550], [634, 247], { release: false });
  await expect(guides).toHaveAttribute('d', /M300\.50 200\.50 680\.50 200\.50/);
  await page.keyboard.down('Control');
  await expect(guides).toHaveAttribute('d', '');
  await page.keyboard.up('Control');
  await board.release();
  expect(await board.element(id)).toEqual(near({ x: 580, y: 200 }));
  await expect(guides).toHaveAttribute('d', '');
});

test('with the grid on, shapes are drawn, resized and nudged by its cells', async ({ board }) => {
  await board.press("Control+'", 'r');
  await board.drag([407, 293], [532, 388]);
  await board.drag(await board.handle('right'), [607, 350]);
  await board.press('ArrowDown');
  expect(await board.elements()).toEqual([near({ x: 400, y: 320, width: 200, height: 80 })]);
});
