import { expect, near, test } from './support/board';
import { countDifferences, inkOf } from './support/pictures';

const MIDDLE = { x: 440, y: 330, width: 120, height: 140 };

for (const type of ['rectangle', 'ellipse', 'diamond']) {
  test(`Enter types a label in a turned ${type}, and nothing jumps when it ends`, async ({ board, page }) => {
    const [id] = await board.create([{ type, x: 350, y: 280, width: 300, height: 240, rotation: 0.3 }]);
    await page.addStyleTag({ content: '.wb-text-field { caret-color: transparent !important }' });
    await board.press('Control+a', 'Enter');
    await page.keyboard.type('Words that are too many for one line of it');
    const typing = await board.pixels(MIDDLE);
    await board.press('Escape');
    expect(inkOf(typing)).toBeGreaterThan(300);
    expect(countDifferences(typing, await board.pixels(MIDDLE), 40, 4)).toBe(0);

    await board.press('Shift+v');
    expect(await board.element(id)).toEqual(near({ rotation: -0.3, flip: false }));
    await board.press('Enter', 'Backspace', 'Escape');
    expect((await board.element(id)).props.text).toEqual([]);
  });
}

test('a label can be styled before its first letter', async ({ board, page }) => {
  const [id] = await board.create([{ type: 'rectangle', x: 350, y: 280, width: 300, height: 240 }]);
  await board.press('Control+a');
  await expect(board.button('Serif')).toHaveCount(0);
  await board.press('Enter');
  for (const name of ['Serif', 'Align text left', 'Bold']) await board.button(name).last().click();
  await page.keyboard.type('Hi');
  await board.press('Escape');
  const text = [{ text: 'Hi', bold: true }];
  expect((await board.element(id)).props).toMatchObject({ font: 'serif', align: 'left', text });
});
