import { expect, near, test } from './support/board';
import { penStroke, touchScreen } from './support/devices';
import { BACKGROUND, colorGap, countDifferences, hidePanels } from './support/pictures';

test.use({ hasTouch: true });

const STROKE = [200, 250, 300].map((x) => ({ at: [x, 200], pressure: 0.5 }));

test('a palm that lands before the stylus leaves no ink, and afterwards a finger pans', async ({ board }) => {
  const screen = await touchScreen(board);
  await board.press('p');
  await screen.send('touchStart', [[400, 400]]);
  await screen.send('touchMove', [[430, 420]]);
  await penStroke(board, STROKE);
  await screen.send('touchMove', [[480, 440]]);
  await screen.send('touchEnd', []);
  await screen.tap([500, 500]);
  expect(await board.camera()).toEqual({ x: 0, y: 0, zoom: 1 });
  expect(colorGap((await board.pixels()).at(415, 410), BACKGROUND)).toBe(0);

  await screen.swipe([[500, 500]], [[560, 540]]);
  expect(await board.camera()).toEqual(near({ x: 60, y: 40, zoom: 1 }));
  expect(await board.elements()).toEqual([near({ type: 'pen', x: 200, y: 200, width: 100, height: 0 })]);
});

test('a highlighter paints each pixel once, and looks the same wet and dry', async ({ board, page }) => {
  await hidePanels(board);
  await board.press('Shift+D');
  await page.mouse.move(200, 200);
  await page.mouse.down();
  for (const [x, y] of [
    [400, 400],
    [400, 200],
    [200, 400],
  ])
    await page.mouse.move(x, y, { steps: 14 });
  const wet = await board.pixels();
  await page.mouse.up();
  const dry = await board.pixels();
  expect(colorGap(dry.at(250, 250), BACKGROUND)).toBeGreaterThan(60);
  expect(dry.at(300, 300)).toEqual(dry.at(250, 250));
  expect(countDifferences(wet, dry, 32)).toBe(0);
});

test('Escape wipes all of a long stroke off the screen', async ({ board, page }) => {
  await hidePanels(board);
  const blank = await board.pixels();
  await board.press('p');
  await board.drag([200, 200], [800, 500], { steps: 40, release: false });
  expect(countDifferences(blank, await board.pixels(), 32)).toBeGreaterThan(600);
  await page.keyboard.press('Escape');
  expect(countDifferences(blank, await board.pixels(), 0)).toBe(0);
});
