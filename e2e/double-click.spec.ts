import { expect, near, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';
import { fieldOf, wordsOf } from './support/words';

const HOME = { x: 0, y: 0, zoom: 1 };

function fitting({ x, y, width, height }) {
  const zoom = 0.9 * Math.min(1280 / width, 800 / height);
  return near({ x: 640 - (x + width / 2) * zoom, y: 400 - (y + height / 2) * zoom, zoom });
}

test('a double-click glides to an element, however small or large', async ({ board }) => {
  const [huge, tiny] = [
    box(-50_000, -40_000, 100_000, 90_000),
    box(300, 300, 4, 3, { props: { fill: 'red', strokeWidth: 0 } }),
  ];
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
  await board.press('Escape');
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

test('on empty canvas it starts a text, and inside a shape it does not', async ({ board, page }) => {
  await board.create([box(200, 200, 200, 100, { props: {} })]);
  await page.mouse.dblclick(600, 500);
  await page.keyboard.type('here');
  await board.press('Escape');
  expect((await board.elements())[1]).toEqual(near({ type: 'text', x: 600, y: 487 }));
  await board.doubleClick([250, 250]);
  await expect(fieldOf(page)).toHaveCount(0);
});

for (const rotation of [0, 2.5]) {
  test(`on words turned by ${rotation} it opens the caret there, and stops at 200%`, async ({
    board,
    page,
  }) => {
    const props = { text: 'aaaaaaaa\nbbbbbbbb\ncccccccc', font: 'mono' };
    const [id] = await board.create([box(300, 300, 200, 100, { rotation, props })]);
    // Two letters to the right of the middle, and one line down.
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    await board.doubleClick([400 + 24 * cos - 26 * sin, 350 + 24 * sin + 26 * cos]);
    await page.keyboard.type('X');
    expect(wordsOf(await board.element(id))).toBe('aaaaaaaa\nbbbbbbbb\nccccccXcc');
    expect(await board.camera()).toEqual(near({ x: 640 - 800, y: 400 - 700, zoom: 2 }));
  });
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('a double tap starts a text, which stays above the keyboard', async ({ board, page }) => {
    const session = await page.context().newCDPSession(page);
    // The times are given, so that a slow machine does not part the taps.
    const timestamp = Date.now() / 1000;
    for (const type of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const) {
      const touchPoints = type === 'touchStart' ? [{ x: 100, y: 600 }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    await expect(fieldOf(page)).toBeFocused();
    await page.keyboard.type('hello');
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, 'height', { value: 450 });
      visualViewport.dispatchEvent(new Event('resize'));
    });
    await expect.poll(async () => (await fieldOf(page).boundingBox()).y).toBeLessThan(420);
    expect(wordsOf((await board.elements())[0])).toBe('hello');
  });
});
