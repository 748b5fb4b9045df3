import { expect, near, test } from './support/board';
import { touchScreen } from './support/devices';
import { box } from './support/shapes';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

test('two fingers pan and zoom the board, and never the page', async ({ board, page }) => {
  const screen = await touchScreen(board);
  await screen.swipe(
    [
      [100, 300],
      [200, 300],
    ],
    [
      [130, 350],
      [230, 350],
    ],
  );
  expect(await board.camera()).toEqual(near({ x: 30, y: 50, zoom: 1 }));
  await screen.swipe(
    [
      [130, 350],
      [230, 350],
    ],
    [
      [80, 350],
      [280, 350],
    ],
  );
  expect(await board.camera()).toEqual(near({ x: -120, y: -250, zoom: 2 }));
  expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
});

test('one finger draws, and a second takes the stroke back', async ({ board }) => {
  const screen = await touchScreen(board);
  await board.button('Pen').tap();
  await screen.swipe([[100, 200]], [[150, 230]], [[200, 260]]);
  await screen.send('touchStart', [[100, 400]]);
  await screen.send('touchMove', [[130, 400]]);
  await screen.swipe(
    [
      [130, 400],
      [230, 400],
    ],
    [
      [130, 450],
      [230, 450],
    ],
  );
  expect(await board.elements()).toEqual([near({ type: 'pen', x: 100, y: 200, width: 100, height: 60 })]);
  expect(await board.camera()).toEqual(near({ x: 0, y: 50, zoom: 1 }));
});

test('a finger selects, moves and resizes, and a cancelled touch changes nothing', async ({ board }) => {
  const screen = await touchScreen(board);
  const [id] = await board.create([box(100, 200)]);
  await screen.swipe([[150, 250]], [[170, 300]]);
  await screen.swipe([[228, 358]], [[278, 388]]);
  await screen.send('touchStart', [[180, 300]]);
  await screen.send('touchMove', [[180, 400]]);
  await screen.send('touchCancel', []);
  expect(await board.element(id)).toEqual(near({ x: 120, y: 250, width: 150, height: 130 }));
});

test('a double tap glides to an element, and two slow taps do not', async ({ board }) => {
  const screen = await touchScreen(board);
  await board.create([box(100, 200)]);
  await screen.tap([150, 250]);
  screen.rest();
  await screen.tap([150, 250]);
  expect((await board.camera()).zoom).toBe(1);
  await screen.tap([153, 252]);
  expect(await board.camera()).toEqual(near({ x: 195 - 150 * 3.51, y: 380 - 250 * 3.51, zoom: 3.51 }));
});

test('a tap with the text tool takes typing', async ({ board, page }) => {
  await board.button('Text').tap();
  await page.touchscreen.tap(100, 300);
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toBeFocused();
  await page.keyboard.type('Hi');
  await page.touchscreen.tap(100, 500);
  expect(await board.elements()).toMatchObject([{ x: 100, props: { text: [{ text: 'Hi' }] } }]);
});

test('the style panel opens on request, with fields too large for iOS to zoom in on', async ({
  board,
  page,
}) => {
  await board.call('select', await board.create([box(20, 200)]));
  await expect(page.getByRole('complementary')).toBeHidden();
  await board.button('Style').tap();
  await board.button('Bold').tap();
  expect((await board.elements())[0].props.strokeWidth).toBe(4);
  await expect(page.getByRole('textbox', { name: 'Width' })).toHaveCSS('font-size', '16px');
});
