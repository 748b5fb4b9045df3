import { gzipSync } from 'node:zlib';
import { Board, expect, test } from './support/board';

const centreOf = (board: Board, id: string, [across, down] = [0.5, 0.5]) =>
  board.page.evaluate(
    ([id, across, down]) => {
      const { x, y, width, height } = window.editor.getElementBounds(id);
      return Object.values(
        window.editor.viewport.getGlobalPoint({ x: x + width * across, y: y + height * down }),
      );
    },
    [id, across, down],
  );

test('the tour is taken by drawing, rotating, zooming and warping', async ({ board, page }) => {
  await board.switching(() => board.button('Take the tour').click());
  const doneCount = async () =>
    (await board.elements()).filter(({ props }) => props.fill === '#8ce99a').length;
  expect(await doneCount()).toBe(0);

  await board.press('p');
  await board.drag(
    await centreOf(board, 'tour-draw-card', [0.3, 0.5]),
    await centreOf(board, 'tour-draw-card', [0.7, 0.8]),
  );
  expect(await doneCount()).toBe(1);

  await board.press('v');
  await board.click(await centreOf(board, 'tour-rotate-subject'));
  await board.drag(await board.handle('rotate'), await centreOf(board, 'tour-rotate-subject', [1, 0]));
  expect(await doneCount()).toBe(2);

  await board.reload();
  await board.doubleClick(await centreOf(board, 'tour-zoom-subject'));
  await page.screenshot({ path: test.info().outputPath('zoomed.png') });
  expect((await board.camera()).zoom).toBeGreaterThan(8);
  expect(await doneCount()).toBe(3);
  await board.press('z');

  const corner = await centreOf(board, 'tour-warp-subject', [0, 0]);
  await board.click(await centreOf(board, 'tour-warp-subject'));
  await board.button('Warp').click();
  await board.drag(corner, [corner[0] - 40, corner[1] + 30]);
  expect(await doneCount()).toBe(4);
  await expect(page.getByText('That is the tour.')).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('tour.png') });
});

test('the app starts with under 350 kB of gzipped JavaScript', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await new Board(page).openUntouched();
  const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(size).toBeGreaterThan(100_000);
  expect(size).toBeLessThan(350_000);
});
