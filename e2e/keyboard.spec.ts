import { expect, near, test } from './support/board';

test('a shape is made, styled and deleted by keys alone, with no trap on the way', async ({
  board,
  page,
}) => {
  const canvas = page.getByRole('application');
  await board.press('Tab');
  await expect(canvas).toBeFocused();
  await board.press('Tab');
  await expect(board.button('Select')).toBeFocused();
  await board.press('Tab');
  await expect(board.button('Menu')).toBeFocused();
  await board.press('Shift+Tab', 'End', 'Home');
  const focusedName = () => page.evaluate(() => document.activeElement.ariaLabel);
  for (let i = 0; i < 8 && (await focusedName()) !== 'Rectangle'; i++) await board.press('ArrowRight');
  await board.press('ArrowUp', 'ArrowRight');
  const chosen = await focusedName();
  expect(chosen).not.toBe('Rectangle');
  await board.press('Enter', 'Enter', 'Control+ArrowRight');
  await expect(page.locator('.wb-announcer')).toContainText(`${chosen}, 1 of 1`);
  expect(await board.elements()).toEqual([near({ x: 580, width: 130 })]);

  await board.press('F6', 'Tab', 'Tab', 'Enter', 'Escape');
  await expect(canvas).toBeFocused();
  expect((await board.elements())[0].props.stroke).toBe('#e03131');

  await board.press('Escape', 'Tab');
  await expect(page.getByRole('toolbar', { name: 'Tools' }).locator(':focus')).toBeVisible();
  await board.press('Shift+Tab', 'Tab', 'ContextMenu');
  await page.getByRole('menuitem', { name: 'Delete' }).press('Enter');
  await expect(page.locator('.wb-announcer')).toHaveText('Deleted 1 element');
});

test('presenting hides the panels', async ({ board, page }) => {
  await page.evaluate(() =>
    window.editor.input.addTool({ name: 'slides', press() {}, cursor: () => 'none' }),
  );
  await board.call('setTool', 'slides');
  await expect(page.locator('.wb-panel:visible:not(.wb-slides-bar)')).toHaveCount(0);
  await board.press('Escape');
  await expect(board.button('Select')).toBeVisible();
});
