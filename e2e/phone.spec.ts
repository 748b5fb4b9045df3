import { expect, near, test } from './support/board';
import { touchScreen } from './support/devices';
import { box } from './support/shapes';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

test('a long press opens the context menu, unless it becomes a drag', async ({ board, page }) => {
  const screen = await touchScreen(board);
  const [id] = await board.create([box(200, 200)]);
  await screen.send('touchStart', [[250, 250]]);
  await expect(page.getByRole('menu')).toBeVisible();
  screen.rest();
  await screen.send('touchEnd', []);
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await page.getByRole('menuitem', { name: 'Duplicate' }).tap();
  expect(await board.elements()).toHaveLength(2);

  await board.call('undo');
  await screen.send('touchStart', [[250, 250]]);
  await expect(page.getByRole('menu')).toBeVisible();
  await screen.send('touchMove', [[250, 350]]);
  await screen.send('touchEnd', []);
  await expect(page.getByRole('menu')).toBeHidden();
  expect(await board.element(id)).toEqual(near({ y: 300 }));
});

test('the style sheet keeps out of the selection’s half, and every button suits a finger', async ({
  board,
  page,
}) => {
  const ids = await board.create([box(100, 150), box(100, 480)]);
  const sheet = page.getByRole('complementary');
  for (const id of ids) {
    await board.call('select', [id]);
    await board.button('Style').tap();
    const { y, height } = await sheet.boundingBox();
    expect(id === ids[0] ? y >= 380 : y + height <= 380).toBe(true);
    const small = await page
      .locator('button:visible')
      .evaluateAll((buttons) =>
        buttons
          .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < 44)
          .map(({ ariaLabel }) => ariaLabel),
      );
    expect(small).toEqual([]);
    await board.button('Close style').tap();
    await expect(sheet).toBeHidden();
  }
  await expect(page.getByRole('group', { name: 'Map of the board' })).toBeHidden();
});

test('a menu that scrolls leaves no hole in the board', async ({ board, page }) => {
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.getByRole('menu')).toBeVisible();
  const { data } = await board.pixels();
  expect(data.filter((value, i) => i % 4 === 3 && value < 255)).toHaveLength(0);
});
