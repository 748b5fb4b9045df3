import { expect, near, test, type Board } from './support/board';
import { inkOf } from './support/pictures';
import { box } from './support/shapes';
import { countRows, makeNoise } from './support/storage';

const card = ({ page }: Board, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('button', { name: `Open “${name}”` }) });

async function name(board: Board, text: string) {
  await board.press('Shift+B');
  await card(board, 'Untitled').getByRole('textbox').fill(text);
  await board.press('Enter');
  await expect(card(board, text)).toBeVisible();
}

test('each board has a name, a thumbnail and an address of its own', async ({ board, page }) => {
  await board.create([box(200, 200, 100, 100, { props: { fill: 'red' } })]);
  await name(board, '<b>Delete</b>');
  const first = page.url();
  await board.switching(() => board.button('New board').click());
  expect(page.url()).not.toBe(first);
  expect(await board.elements()).toEqual([]);
  await board.press('o');
  await board.click([500, 300]);
  await name(board, 'Second');
  await expect(page).toHaveTitle('Second – Warpboard');
  const middleOf = (canvas) => [
    ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
  ];
  await expect
    .poll(() => card(board, '<b>Delete</b>').locator('canvas').evaluate(middleOf))
    .toEqual([255, 0, 0, 255]);

  await board.switching(() => board.button('Open “<b>Delete</b>”').click());
  expect(page.url()).toBe(first);
  expect(await board.elements()).toMatchObject([{ type: 'rectangle' }]);
  await board.switching(() => page.goBack());
  expect(await board.elements()).toMatchObject([{ type: 'ellipse' }]);
  await board.open('/');
  await expect(board.button('Second')).toBeVisible();
});

test('a deleted board waits in the trash, and takes its pictures only when it goes for good', async ({
  board,
  page,
}) => {
  await makeNoise(page, 1, 32);
  await page.evaluate(() => window.editor.insertFiles(window.files));
  await name(board, 'Photos');
  await board.switching(() => board.button('Move to the trash').click());
  await expect(card(board, 'Untitled')).toBeVisible();
  await expect(card(board, 'Photos')).toBeHidden();
  await board.button('Trash').click();
  await board.button('Put back').click();
  await board.button('Boards').click();
  await card(board, 'Photos').getByRole('button', { name: 'Move to the trash' }).click();
  await board.button('Trash').click();
  await card(board, 'Photos').getByRole('button', { name: 'Delete', exact: true }).click();
  expect(await countRows(page, 'assets')).toBe(1);
  await board.button('Delete for good').click();
  await expect(card(board, 'Photos')).toBeHidden();
  expect([await countRows(page, 'assets'), await countRows(page, 'blocks')]).toEqual([0, 0]);
});

test('a board that was wiped before a reload is restored from its earlier versions', async ({
  board,
  page,
}) => {
  await board.create([box(200, 200), box(400, 200), box(600, 200)]);
  await board.press('Control+a', 'Delete');
  await board.create([box(200, 500)]);
  await board.reload();
  await board.button('Menu').click();
  await page.getByRole('menuitem', { name: 'Earlier versions' }).click();
  await expect(page.getByText('3 elements')).toBeVisible();
  await board.button('Restore').click();
  await expect.poll(() => board.elements()).toHaveLength(3);
  await board.press('Control+z');
  expect(await board.elements()).toEqual([near({ y: 500 })]);
});

test('every snapshot of a long day holds the board just as it was', async ({ page, board }) => {
  await board.create(Array.from({ length: 700 }, (_, i) => box(5000 + i, 0)));
  const { count, wrong, hasFirst } = await page.evaluate(async () => {
    const { editor } = window;
    const textOf = (records) => JSON.stringify([...records].sort((a, b) => (a.id < b.id ? -1 : 1)));
    const states = new Map();
    let now = Date.now();
    Date.now = () => now;
    for (let step = 1; step <= 110; step++) {
      states.set(step, textOf(editor.store.all()));
      now += (1 + (step % 7)) * 60_000;
      const id = editor.getAllElementIds()[(step * 97) % 600];
      if (step % 5 === 0)
        editor.createElements(Array.from({ length: 30 }, () => ({ type: 'line', x: 5000, width: step })));
      else if (step % 5 === 1) editor.deleteElements([id]);
      else editor.updateElements([{ id, y: step }]);
      await editor.stored.flush();
    }
    const { snapshots } = editor.stored;
    const texts = await Promise.all(
      snapshots.map(async (snapshot) => textOf(await editor.stored.readSnapshot(snapshot))),
    );
    return {
      count: snapshots.length,
      hasFirst: snapshots.at(-1).revision <= 2,
      wrong: snapshots.filter(({ revision }, i) => texts[i] !== states.get(revision)),
    };
  });
  expect({ count, wrong, hasFirst }).toEqual({ count: 40, wrong: [], hasFirst: true });
});

test('the menu opens a demo of 100,000 elements as a new board', async ({ board, page }) => {
  await board.button('Menu').click();
  await board.switching(() => page.getByRole('menuitem', { name: 'Demo of 100,000 elements' }).click());
  expect(await page.evaluate(() => window.editor.store.size)).toBe(100_000);
  expect(inkOf(await board.pixels())).toBeGreaterThan(20_000);
});
