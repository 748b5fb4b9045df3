import { expect, near, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';

const HOME = { x: 0, y: 0, zoom: 1 };

function fitting({ x, y, width, height }) {
  const zoom = 0.9 * Math.min(1280 / width, 800 / height);
  return near({ x: 640 - (x + width / 2) * zoom, y: 400 - (y + height / 2) * zoom, zoom });
}

test('a double-click glides to an element, however small or large', async ({ board }) => {
  const [huge, tiny] = [box(-50_000, -40_000, 100_000, 90_000), box(300, 300, 4, 3)];
  await board.create([huge, tiny]);
  await board.doubleClick([302, 301]);
  expect(await board.camera()).toEqual(fitting(tiny));
  await board.doubleClick([20, 400]);
  expect(await board.camera()).toEqual(fitting(huge));
});

test('the smallest hollow shape round the pointer counts, and in a group the member', async ({ board }) => {
  const [inner, outer] = [box(300, 300, 200, 100, { props: {} }), box(200, 200, 600, 400, { props: {} })];
  await board.call('groupElements', await board.create([inner, outer]));
  await board.doubleClick([400, 350]);
  expect(await board.camera()).toEqual(fitting(inner));
  await board.setCamera(HOME);
  await board.doubleClick([700, 500]);
  expect(await board.camera()).toEqual(fitting(outer));
});

test('a double-click on nothing, or one whose second press drags, leaves the camera', async ({
  board,
  page,
}) => {
  const [id] = await board.create([box(200, 200)]);
  await board.doubleClick([600, 500]);
  await board.click([250, 250]);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.move(350, 250);
  await page.mouse.up({ clickCount: 2 });
  await board.idle();
  expect(await board.camera()).toEqual(HOME);
  expect((await board.element(id)).x).toBe(300);
});

test('input interrupts a glide', async ({ board, page }) => {
  const [id] = await board.create([box(200, 200)]);
  await page.evaluate((id) => window.editor.zoomToElement(id, { duration: 1e7 }), id);
  await turnWheel(board, [600, 400], [0, 100]);
  expect((await board.camera()).zoom).toBeCloseTo(1, 1);
});
