import { expect, test } from './support/board';
import { box } from './support/shapes';

test.use({ locale: 'zh-CN' });

/** All that is written, spoken or shown in a tooltip and still has an English word, keys aside. */
const englishOn = (page) =>
  page
    .locator('.wb-root')
    .evaluate((root) =>
      [root, ...root.querySelectorAll(':not(kbd, style)')]
        .flatMap((element) => [
          ...['aria-label', 'aria-description', 'placeholder', 'title', 'data-text'].map((name) =>
            element.getAttribute(name),
          ),
          ...[...element.childNodes]
            .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
            .map(({ data }) => data),
        ])
        .filter((text) => /^[ -~]*[a-z]{3}[ -~]*$/.test(text ?? '') && !/^(Warpboard|English)$/.test(text)),
    );

test('a Chinese browser gets every panel in Chinese, and can go back to English', async ({ board, page }) => {
  await expect(page.locator('.wb-root')).toHaveAttribute('lang', 'zh-CN');
  expect(await englishOn(page)).toEqual([]);
  await board.create([
    box(200, 200),
    { ...box(400, 200), type: 'note' },
    { ...box(600, 200), type: 'arrow' },
  ]);
  await board.press('Control+a');
  expect(await englishOn(page)).toEqual([]);
  for (const key of ['Shift+F10', '?', 'Control+k', 'Control+f']) {
    await board.press(key);
    expect(await englishOn(page), key).toEqual([]);
    await board.press('Escape');
  }

  await board.press('Control+k');
  await page.keyboard.type('全选');
  await expect(page.getByRole('option')).toHaveText([/^全选/]);
  await board.press('Escape');

  await board.button('菜单').click();
  expect(await englishOn(page)).toEqual([]);
  await page.getByRole('menuitem', { name: '语言' }).click();
  await page.getByRole('menuitemradio', { name: 'English' }).click();
  await board.reload();
  await expect(board.button('Undo')).toBeVisible();
});
