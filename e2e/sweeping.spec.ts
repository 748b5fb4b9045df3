import { expect, near, test } from './support/board';
import { box } from './support/shapes';

const thickStroke = { type: 'pen', x: 400, y: 400, props: { points: [0, 0, 400, 0], strokeWidth: 8 } };

test('the lasso selects what it goes round, ready to be dragged', async ({ board, page }) => {
  const [inside] = await board.create([box(420, 220), box(640, 440)]);
  await board.press('q');
  await board.drag([400, 200], [760, 200], { release: false });
  await page.mouse.move(400, 560);
  await board.release();
  expect(await board.selectedIds()).toEqual([inside]);
  await board.drag([470, 270], [490, 290]);
  expect(await board.element(inside)).toEqual(near({ x: 440, y: 240 }));
});

test('the eraser fades what it touches, until Escape or the release', async ({ board }) => {
  await board.create([thickStroke]);
  const red = async () => (await board.pixels()).at(700, 400)[0];
  await board.press('e');
  await board.drag([500, 300], [500, 500], { release: false });
  expect(await red()).toBeGreaterThan(180);
  await board.press('Escape');
  await board.release();
  expect(await red()).toBeLessThan(60);
  await board.drag([500, 300], [500, 500]);
  expect(await board.elements()).toEqual([]);
});

test('the stroke eraser shows its cut at once, just as the release leaves it', async ({ board }) => {
  await board.create([thickStroke]);
  const clip = { x: 380, y: 380, width: 440, height: 40 };
  await board.press('Shift+E');
  await board.drag([600, 300], [600, 500], { release: false });
  const live = await board.pixels(clip);
  expect([210, 213, 226, 229].map((x) => live.at(x, 20)[0] < 60)).toEqual([true, false, false, true]);
  await board.release();
  expect((await board.pixels(clip)).data.equals(live.data)).toBe(true);
  expect(await board.elements()).toEqual([near({ x: 400, width: 188 }), near({ x: 612, width: 188 })]);
});

test('the laser leaves a trail that fades to nothing', async ({ board, page }) => {
  await board.press('k');
  const widest = await page.evaluateHandle(() => {
    const path = document.querySelector('.wb-mark-laser');
    const seen = { width: 0 };
    window.editor.frames.paint.listen(() => (seen.width = Math.max(seen.width, path.getBBox().width)));
    return seen;
  });
  await board.drag([400, 300], [800, 400]);
  expect((await widest.jsonValue()).width).toBeGreaterThan(100);
  await board.press('v');
  await expect(page.locator('.wb-mark-laser')).toHaveAttribute('d', '');
  expect(await board.elements()).toEqual([]);
});
