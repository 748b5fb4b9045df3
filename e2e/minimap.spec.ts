import { expect, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';

const mapOf = (page) => page.getByRole('group', { name: 'Map of the board' });
const inView = ({ page }) =>
  page.evaluate(() => window.editor.hitTest(window.editor.viewport.getLocalPoint({ x: 640, y: 400 })));

test('the minimap shows the board in its colours, and moves the view', async ({ board, page }) => {
  await expect(mapOf(page)).toBeHidden();
  const [near, far] = await board.create([box(0, 0, 2000, 2000), box(8000, 4000, 2000, 2000)]);
  await expect(mapOf(page)).toBeVisible();
  await board.call('updateElements', [{ id: far, props: { fill: '#ff0000' } }]);
  const { x, y, width, height } = await mapOf(page).boundingBox();
  const onFar = [x + 0.85 * width, y + 0.8 * height];
  expect((await board.pixels()).at(...onFar)).toEqual([255, 0, 0]);

  await board.click(onFar);
  expect(await inView(board)).toBe(far);
  await board.drag(onFar, [x + 0.15 * width, y + 0.2 * height]);
  expect(await inView(board)).toBe(near);
  await turnWheel(board, onFar, [0, -100]);
  expect((await board.camera()).zoom).toBeCloseTo(Math.exp(0.2));

  const before = await board.camera();
  await mapOf(page).press('ArrowRight');
  expect((await board.camera()).x).toBeCloseTo(before.x - 320);
  await board.button('Minimap').click();
  await expect(mapOf(page)).toBeHidden();
});

test('panning and dragging do not repaint it', async ({ board, page }) => {
  await board.create([box(300, 300)]);
  await expect(mapOf(page)).toBeVisible();
  await board.idle();
  const repaints = await mapOf(page)
    .locator('canvas')
    .evaluateHandle((canvas) => {
      const seen = [];
      new MutationObserver(() => seen.push(1)).observe(canvas, { attributeFilter: ['width'] });
      return seen;
    });
  await turnWheel(board, [600, 300], [10, 10]);
  await board.drag([340, 340], [500, 400], { release: false });
  expect(await repaints.jsonValue()).toHaveLength(0);
  await board.release();
  expect(await repaints.jsonValue()).toHaveLength(1);
});

test('a small board keeps all its thin lines', async ({ board, page }) => {
  await board.create([{ type: 'rectangle', x: 540, y: 330, width: 200, height: 140 }]);
  await expect(mapOf(page)).toBeVisible();
  const { width, height, at } = await board.pixels(await mapOf(page).boundingBox());
  const [x, y] = [width / 2, height / 2];
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    const outwards = Array.from({ length: 25 }, (_, i) => at(x + i * dx, y + i * dy)[0]);
    expect(at(x, y)[0] - Math.min(...outwards)).toBeGreaterThan(15);
  }
});
