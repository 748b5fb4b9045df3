import { expect, test, type Board } from './support/board';
import { countDifferences, hidePanels } from './support/pictures';
import { SAMPLER } from './support/scenes';

const screenWidth = (board: Board) =>
  board.page.evaluate(() => document.querySelector<HTMLCanvasElement>('canvas[data-painter]').width);

/** With the clock stopped, the steps are one gesture however slow the machine is. */
async function widthDuring(board: Board, step: (index: number) => Promise<unknown>) {
  await board.page.evaluate(() => {
    const stopped = window.editor.clock.now();
    window.editor.clock.now = () => stopped;
  });
  for (let i = 1; i <= 5; i++) {
    await step(i);
    await board.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }
  const width = await screenWidth(board);
  await board.page.evaluate(() => void (window.editor.clock.now = () => performance.now()));
  await board.idle();
  return width;
}

const moveCamera = (board: Board, camera) =>
  board.page.evaluate((camera) => window.editor.viewport.setCamera(camera), camera);

for (const [ratio, panning, zooming] of [
  [1, 1280, 960],
  [2, 1280, 1280],
]) {
  test.describe(`in software, at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('the screen is coarse only while the camera moves, and is then as sharp as before', async ({
      board,
    }) => {
      await hidePanels(board);
      await board.create(SAMPLER);
      await board.setCamera({ x: 0, y: 0, zoom: 1 });
      const before = await board.pixels();
      expect(await widthDuring(board, (i) => moveCamera(board, { x: 50 - 10 * i, y: 0, zoom: 1 }))).toBe(
        panning,
      );
      expect(await widthDuring(board, (i) => moveCamera(board, { x: 0, y: 0, zoom: 0.5 + i / 10 }))).toBe(
        zooming,
      );
      expect(await screenWidth(board)).toBe(1280 * ratio);
      expect(countDifferences(before, await board.pixels(), 20, 2)).toBe(0);
    });

    test('typing never blurs the board', async ({ board, page }) => {
      await board.press('t');
      await board.click([400, 300]);
      expect(await widthDuring(board, () => page.keyboard.press('a'))).toBe(1280 * ratio);
      await board.press('Escape');
      expect((await board.elements())[0].props.text).toEqual([{ text: 'aaaaa' }]);
    });
  });
}
