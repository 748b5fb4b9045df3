import { Board, expect, near, test } from './support/board';
import { deliver, file, quarters } from './support/photo-files';
import { box } from './support/shapes';

const item = ({ page }: Board, name: string) =>
  page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).first();

async function choose(board: Board, at: readonly [number, number], ...names: string[]) {
  await board.click(at, { button: 'right' });
  for (const name of names) await item(board, name).click();
  await board.idle();
}

test('the context menu is about what it was opened on', async ({ board }) => {
  const [below, above] = await board.create([box(200, 200), box(250, 250)]);
  await choose(board, [220, 220], 'Order', 'Bring to front');
  expect(await board.call('getAllElementIds')).toEqual([above, below]);

  await choose(board, [220, 220], 'Lock');
  await board.drag([220, 220], [240, 230]);
  expect(await board.element(below)).toEqual(near({ x: 200, locked: true }));
  await choose(board, [220, 220], 'Unlock');
  await board.press('Control+a');
  await choose(board, [220, 220], 'Align', 'Align left');
  expect(await board.element(above)).toEqual(near({ x: 200 }));

  await board.click([700, 500], { button: 'right' });
  await expect(item(board, 'Select all')).toBeVisible();
  await board.press('Escape');
  await expect(board.page.getByRole('menu')).toBeHidden();
  await board.press('r');
  await expect(board.button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
});

test('the palette runs a command by name, and hands the keys to what that opens', async ({ board, page }) => {
  const [id] = await board.create([{ type: 'text', x: 200, y: 200, props: { text: 'Old' } }]);
  await board.press('Control+a', 'Control+k');
  await page.keyboard.type('te ed');
  await expect(page.getByRole('option', { selected: true })).toContainText('Edit text');
  await board.press('Enter');
  await page.keyboard.type('New');
  await board.press('Escape');
  expect((await board.element(id)).props.text).toEqual([{ text: 'New' }]);
});

test('the shortcut sheet lists every action that has a key', async ({ board, page }) => {
  await board.press('Shift+?');
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  const labels = await page.evaluate(() =>
    window.editor.actions.all.filter(({ keys }) => keys?.length).map(({ label }) => label),
  );
  expect(await sheet.locator('li > span').allTextContents()).toEqual(expect.arrayContaining(labels));
  await board.button('Close').click();
  await expect(sheet).toBeHidden();
});

test('a group with an image is copied to another tab, and cut and pasted by the menu', async ({
  board,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const other = new Board(await context.newPage());
  await other.open('/?board=other');
  await page.bringToFront();
  await deliver(page, 'drop', [file('picture', await quarters(page, 'image/png'))], [300, 300]);
  await board.create([box(252, 340, 96, 56)]);
  await board.press('Control+a', 'Control+g', 'Control+c');

  await other.page.bringToFront();
  await other.page.mouse.move(600, 500);
  await other.press('Control+v');
  expect((await other.elements()).map(({ type }) => type)).toEqual(['group', 'image', 'rectangle']);
  expect((await other.pixels()).at(570, 450)).toEqual([255, 0, 0]);

  await other.reload();
  expect((await other.pixels()).at(570, 450)).toEqual([255, 0, 0]);

  await choose(other, [600, 540], 'Cut');
  await expect.poll(() => other.elements()).toEqual([]);
  await choose(other, [400, 300], 'Paste');
  await expect.poll(async () => (await other.elements())[0]).toEqual(near({ x: 352, y: 236 }));
  expect(other.problems).toEqual([]);
});

test('search flies to each match in turn', async ({ board, page }) => {
  const ids = await board.create(
    [9000, -4000].map((y) => ({ type: 'text', x: 5000, y, props: { text: 'Needle' } })),
  );
  const isCentred = async (id) => {
    const [{ x, y, width, height }, camera] = [await board.element(id), await board.camera()];
    return (
      Math.hypot(
        (x + width / 2) * camera.zoom + camera.x - 640,
        (y + height / 2) * camera.zoom + camera.y - 400,
      ) < 1
    );
  };
  await board.press('Control+f');
  await page.keyboard.type('need');
  await board.idle();
  expect(await isCentred(ids[1])).toBe(true);
  await board.press('Enter');
  expect(await isCentred(ids[0])).toBe(true);
  await expect(page.getByRole('search')).toContainText('2 of 2');
  await page.keyboard.type('y');
  await expect(page.getByRole('search')).toContainText('No match');
  await board.press('Escape');
  await expect(page.getByRole('search')).toBeHidden();
});

test('there is a way back to the content, and to the view before a double-click', async ({ board }) => {
  await board.create([box(5000, 5000)]);
  await board.button('Back to content').click();
  await board.idle();
  const before = await board.camera();
  expect(before).toEqual(near({ x: 640 - 5050, y: 400 - 5050, zoom: 1 }));
  await expect(board.button('Back to content')).toBeHidden();

  await board.doubleClick([640, 400]);
  expect((await board.camera()).zoom).toBeGreaterThan(5);
  await board.button('Back to the last view').click();
  await board.idle();
  expect(await board.camera()).toEqual(before);
});

test('the menu’s button opens and closes it, by pointer and by key', async ({ board, page }) => {
  await board.button('Menu').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await board.button('Menu').click();
  await expect(page.getByRole('menu')).toBeHidden();
  await board.button('Menu').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await board.press('Escape');
  await expect(board.button('Menu')).toBeFocused();
});

test('what is typed while the palette is being fetched goes into it', async ({ page }) => {
  const board = new Board(page);
  await board.openUntouched();
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route('**/popups-*.js', (route) => arrival.then(() => route.continue()));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('clo');
  arrive();
  await expect(page.getByRole('option', { selected: true })).toContainText('Cloud');
  await page.keyboard.type('ud');
  await expect(page.getByRole('combobox')).toHaveValue('cloud');
  await board.press('Enter');
  expect(await page.evaluate(() => window.editor.input.tool.name)).toBe('cloud');
});
