import { expect, test } from './support/board';
import { box, DEGREE } from './support/shapes';

test('a click selects the topmost, Shift toggles, and empty board or Escape clears', async ({ board }) => {
  const [below, above] = await board.create([box(200, 200), box(250, 250)]);
  await board.click([275, 275]);
  expect(await board.selectedIds()).toEqual([above]);
  await board.click([220, 220], { keys: ['Shift'] });
  expect(await board.selectedIds()).toEqual([above, below]);
  await board.click([325, 325], { keys: ['Shift'] });
  expect(await board.selectedIds()).toEqual([below]);
  await board.click([600, 600]);
  expect(await board.selectedIds()).toEqual([]);
  await board.press('Control+a');
  expect(await board.selectedIds()).toEqual([below, above]);
  await board.press('Escape');
  expect(await board.selectedIds()).toEqual([]);
});

test('a hollow shape is hit near its outline only', async ({ board }) => {
  const ids = await board.create([{ type: 'ellipse', x: 200, y: 200, width: 200, height: 200 }]);
  for (const miss of [
    [300, 300],
    [205, 205],
  ]) {
    await board.click(miss);
    expect(await board.selectedIds()).toEqual([]);
  }
  await board.click([300, 197]);
  expect(await board.selectedIds()).toEqual(ids);
});

test('the marquee takes what it touches, live, and with Ctrl what it contains', async ({ board, page }) => {
  const [first, second] = await board.create([box(200, 200), box(400, 200)]);
  await board.drag([150, 150], [450, 350], { release: false });
  expect(await board.selectedIds()).toEqual([first, second]);
  await page.keyboard.down('Control');
  expect(await board.selectedIds()).toEqual([first]);
  await page.keyboard.up('Control');
  await page.mouse.move(250, 250);
  await board.release();
  expect(await board.selectedIds()).toEqual([first]);

  await board.drag([550, 350], [450, 250], { keys: ['Shift'] });
  expect(await board.selectedIds()).toEqual([first, second]);
  await board.drag([700, 500], [800, 600], { release: false });
  await board.press('Escape');
  await board.release();
  expect(await board.selectedIds()).toEqual([first, second]);
});

test('the marquee goes by the true rotated shape', async ({ board }) => {
  const ids = await board.create([box(250, 250, 100, 100, { rotation: 45 * DEGREE })]);
  await board.drag([400, 400], [350, 350]);
  expect(await board.selectedIds()).toEqual([]);
  await board.drag([400, 400], [330, 330]);
  expect(await board.selectedIds()).toEqual(ids);
});

test("the marquee scrolls the board at the window's edge", async ({ board, page }) => {
  const ids = await board.create([box(900, 500), box(1400, 500)]);
  await board.drag([800, 450], [1200, 650], { release: false });
  await page.mouse.move(1279, 650);
  await expect.poll(() => board.selectedIds()).toEqual(ids);
  await board.release();
  expect((await board.camera()).x).toBeLessThan(-120);
  expect((await board.camera()).y).toBe(0);
});

test('the cursor says what a drag will do', async ({ board, page }) => {
  await board.call('select', await board.create([box(200, 200)]));
  for (const [at, cursor] of [
    [[250, 250], 'move'],
    [[300, 300], 'nwse-resize'],
    [[300, 250], 'ew-resize'],
    [await board.handle('rotate'), 'grab'],
    [[500, 500], 'default'],
  ]) {
    await page.mouse.move(...at);
    await expect(page.locator('.wb-surface')).toHaveCSS('cursor', cursor);
  }
});
