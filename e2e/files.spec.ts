import { readFileSync } from 'node:fs';
import { expect, test } from './support/board';
import { box } from './support/shapes';
import { makeNoise } from './support/storage';

test.describe('where the browser can only download', () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete window.showOpenFilePicker));

  async function open({ page }, name, buffer) {
    const chooser = page.waitForEvent('filechooser');
    await page.keyboard.press('Control+o');
    await (await chooser).setFiles({ name, buffer, mimeType: '' });
  }

  test('Ctrl+S and Ctrl+O carry a board with its pictures, and open it as a new one', async ({
    board,
    page,
  }) => {
    await makeNoise(page, 1, 32);
    await page.evaluate(() => window.editor.insertFiles(window.files));
    await board.create([box(200, 200)]);
    const [elements, address] = [await board.elements(), page.url()];
    const download = page.waitForEvent('download');
    await page.keyboard.press('Control+s');
    const bytes = readFileSync(await (await download).path());

    await open(board, 'cut.warpboard', bytes.subarray(0, bytes.length - 30));
    await expect(page.getByRole('alert')).toHaveText(
      '“cut.warpboard” could not be opened. It is damaged or cut short.',
    );
    expect(page.url()).toBe(address);

    await board.switching(() => open(board, 'Plans.WARPBOARD', bytes));
    await board.reload();
    expect(page.url()).not.toBe(address);
    expect(await board.elements()).toEqual(elements);
    await expect(board.button('Plans')).toBeVisible();
  });
});

test('Ctrl+S saves in place, but never over what something else has written', async ({ board, page }) => {
  // The pickers are the system's own. The files behind them here are real ones, in the origin's private folder.
  await page.evaluate(async () => {
    const folder = await navigator.storage.getDirectory();
    window.picked = [];
    window.showSaveFilePicker = async () => {
      const handle = await folder.getFileHandle(`${window.picked.length}.warpboard`, { create: true });
      window.picked.push(handle);
      return handle;
    };
  });
  const countIn = (index) =>
    page.evaluate(async (index) => {
      const file = await window.picked[index]?.getFile();
      return (
        file &&
        window.editor.readBoard(file).then(
          ({ records }) => records.length,
          () => undefined,
        )
      );
    }, index);
  for (const count of [1, 2]) {
    await board.create([box(200 * count, 200)]);
    await board.press('Control+s');
    await expect.poll(() => countIn(0)).toBe(count);
    await page.getByRole('status').filter({ hasText: 'Saved to' }).getByRole('button').click();
  }
  expect(await page.evaluate(() => window.picked.length)).toBe(1);

  await page.evaluate(async () => {
    const stream = await window.picked[0].createWritable();
    await stream.write('from a later version');
    await stream.close();
  });
  await board.press('Control+s');
  await expect.poll(() => countIn(1)).toBe(2);
  expect(await page.evaluate(async () => (await window.picked[0].getFile()).text())).toBe(
    'from a later version',
  );
});
