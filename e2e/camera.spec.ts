import { expect, near, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';

const NOTCH = Math.exp(0.2);
const zoomedAbout = ([x, y], zoom) => near({ x: x - x * zoom, y: y - y * zoom, zoom });

test('the wheel pans, sideways with Shift', async ({ board }) => {
  expect(await turnWheel(board, [400, 300], [30, 100])).toEqual({ wasKeptFromPage: true });
  expect(await board.camera()).toEqual({ x: -30, y: -100, zoom: 1 });
  await turnWheel(board, [400, 300], [0, 50], 'Shift');
  expect(await board.camera()).toEqual({ x: -80, y: -100, zoom: 1 });
});

test('Space, the middle button and the hand pan without drawing or moving anything', async ({ board }) => {
  await board.create([box(200, 200, 400, 400)]);
  await board.press('r');
  await board.drag([400, 400], [450, 420], { keys: ['Space'] });
  await board.drag([400, 400], [410, 430], { button: 'middle' });
  await board.press('h');
  await board.drag([400, 400], [440, 450]);
  expect(await board.camera()).toEqual({ x: 100, y: 100, zoom: 1 });
  expect(await board.elements()).toEqual([near({ x: 200, y: 200 })]);
});

test('Ctrl-wheel zooms about the pointer and back, and never zooms the page', async ({ board }) => {
  expect(await turnWheel(board, [400, 300], [0, -100], 'Control')).toEqual({ wasKeptFromPage: true });
  expect(await board.camera()).toEqual(zoomedAbout([400, 300], NOTCH));
  await turnWheel(board, [400, 300], [0, 100], 'Control');
  expect(await board.camera()).toEqual(near({ x: 0, y: 0, zoom: 1 }, 9));
  const overToolbar = [640, 764];
  expect(await turnWheel(board, overToolbar, [0, -100], 'Control')).toEqual({ wasKeptFromPage: true });
});

test('a trackpad pinch zooms the board and not the page', async ({ board, page }) => {
  const session = await page.context().newCDPSession(page);
  const pinch = { x: 400, y: 300, scaleFactor: 1.15, gestureSourceType: 'mouse' };
  await session.send('Input.synthesizePinchGesture', pinch);
  await expect.poll(async () => (await board.camera()).zoom).toBeCloseTo(1.15, 2);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("Safari's gesture events zoom about the pointer, and wheel lines count as pixels", async ({
  board,
  page,
}) => {
  const prevented = await page.locator('.wb-surface').evaluate((surface) =>
    [
      ['gesturestart', 1],
      ['gesturechange', 1.5],
      ['gesturechange', 2],
      ['gestureend', 2],
    ].map(([type, scale]) => {
      const event = new Event(type, { bubbles: true, cancelable: true });
      return !surface.dispatchEvent(Object.assign(event, { scale, clientX: 400, clientY: 300 }));
    }),
  );
  expect(prevented).toEqual([true, true, true, true]);
  expect(await board.camera()).toEqual(zoomedAbout([400, 300], 2));
  await page.locator('.wb-surface').evaluate((surface) => {
    surface.dispatchEvent(
      new WheelEvent('wheel', { bubbles: true, deltaY: 3, deltaMode: WheelEvent.DOM_DELTA_LINE }),
    );
  });
  expect((await board.camera()).y).toBe(-348);
});

test('zoom stops at 0.1% and 25,600%, where the camera holds still', async ({ board }) => {
  for (const [from, delta, zoom, label, button] of [
    [250, -100, 256, '25,600%', 'Zoom in'],
    [0.0011, 100, 0.001, '0.1%', 'Zoom out'],
  ]) {
    await board.setCamera({ x: 0, y: 0, zoom: from });
    await turnWheel(board, [400, 300], [0, delta], 'Control');
    const atLimit = await board.camera();
    expect(atLimit.zoom).toBe(zoom);
    await turnWheel(board, [700, 500], [0, delta], 'Control');
    expect(await board.camera()).toEqual(atLimit);
    await expect(board.page.getByRole('toolbar', { name: 'Zoom' })).toContainText(label);
    await expect(board.button(button)).toBeDisabled();
  }
});

test('Shift+1 fits all, Shift+2 the selection, and Shift+0 is 100%', async ({ board }) => {
  await board.create([box(100, 50, 200, 100), box(1000, 350)]);
  await board.click([200, 100]);
  await board.press('Shift+Digit1');
  expect(await board.camera()).toEqual(near({ x: -51.2, y: 112, zoom: 1.152 }));
  await board.press('Shift+Digit2');
  expect(await board.camera()).toEqual(near({ x: -512, y: -176, zoom: 5.76 }));
  await board.press('Shift+Digit0');
  expect(await board.camera()).toEqual(near({ x: 440, y: 300, zoom: 1 }));
});

test('the pointer maps to the world in a container that is offset, scrolled or resized', async ({
  board,
  page,
}) => {
  await page.addStyleTag({
    content: `html { overflow: auto } body { height: 3000px; overflow: visible }
      #app { position: absolute; left: 50px; top: 130px; width: 1000px; height: 600px }`,
  });
  await page.evaluate(() => scrollTo(0, 100));
  await board.setCamera({ x: 200, y: 100, zoom: 1.5 });
  await board.press('r');
  await board.drag([400, 250], [550, 325]);
  expect(await board.elements()).toEqual([near({ x: 100, y: 80, width: 100, height: 50 })]);

  await page.addStyleTag({ content: '#app { left: 150px; width: 900px }' });
  await board.idle();
  expect(await board.handle('top-left')).toEqual([500, 250]);
  await turnWheel(board, [500, 250], [0, -100], 'Control');
  expect(await board.camera()).toEqual(near({ x: 350 - 150 * NOTCH, y: 220 - 120 * NOTCH }));
  await turnWheel(board, [500, 250], [0, 200]);
  expect(await page.evaluate(() => [scrollY, window.editor.viewport.width])).toEqual([100, 900]);
});
