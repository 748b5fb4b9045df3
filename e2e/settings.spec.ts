import { expect, test } from './support/board';
import { turnWheel } from './support/devices';

const KEY = 'warpboard/preferences';
const ground = async (board) => (await board.pixels({ x: 600, y: 200, width: 1, height: 1 })).at(0, 0);
const [LIGHT, DARK] = [
  [251, 251, 252],
  [22, 22, 25],
];

test('the theme follows the system until one is chosen, and settings are kept', async ({ board, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => ground(board)).toEqual(DARK);
  await board.button('Menu').click();
  for (const [group, name] of [
    ['Mouse wheel', 'Wheel zooms'],
    ['Theme', 'Light theme'],
  ]) {
    await page.getByRole('menuitem', { name: group }).click();
    await page.getByRole('menuitemradio', { name }).click();
  }
  await expect(page.getByRole('menuitemradio', { name: 'Light theme' })).toBeChecked();
  expect(await ground(board)).toEqual(LIGHT);

  await board.reload();
  expect(await ground(board)).toEqual(LIGHT);
  await turnWheel(board, [400, 300], [0, -100]);
  expect((await board.camera()).zoom).toBeGreaterThan(1);
});

test('the page is dark before the app has loaded', async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, '{"theme":"dark"}'), KEY);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.locator('html')).toHaveCSS('background-color', `rgb(${DARK.join(', ')})`);
});

test('damaged settings cost only what is damaged', async ({ board, page }) => {
  for (const [stored, color] of [
    ['{"wheel":7,"theme":"dark"}', DARK],
    ['{oops', LIGHT],
  ]) {
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, stored]);
    await board.reload();
    expect(await ground(board)).toEqual(color);
  }
});
