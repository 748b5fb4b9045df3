import { expect, test } from './support/board';
import { countDifferences, hidePanels, SAME } from './support/pictures';
import { scatter } from './support/scenes';
import { box } from './support/shapes';

for (const [name, count] of [
  ['an empty', 0],
  ['a crowded', 3000],
]) {
  test(`on ${name} board, arrows are shown in mid-drag as they are after it`, async ({ board, page }) => {
    await hidePanels(board);
    await board.create(scatter(count, 5, 1200, 700));
    const [hub, ...others] = await board.create([box(500, 300), box(100, 100), box(900, 120), box(150, 600)]);
    await board.create(
      ['straight', 'curved', 'elbow'].map((route, i) => ({
        type: 'arrow',
        props: { route, text: route, stroke: 'red', start: { target: hub }, end: { target: others[i] } },
      })),
    );
    const before = await board.pixels();
    await board.drag([550, 350], [750, 550], { release: false, steps: 5 });
    const during = await board.pixels();
    await board.release();
    await page.keyboard.press('Escape');
    expect(countDifferences(before, during, 40)).toBeGreaterThan(5000);
    expect(countDifferences(during, await board.pixels(), ...SAME)).toBe(0);
  });
}

test('the panel gives an arrow its route and heads, and Enter a label', async ({ board, page }) => {
  await board.create([box(200, 200), box(600, 450)]);
  await board.press('a');
  await board.drag([250, 250], [650, 500]);
  await board.button('Elbow').click();
  await page.getByRole('group', { name: 'Start' }).getByRole('button', { name: 'Dot head' }).click();
  await board.press('Enter');
  await page.keyboard.type('calls');
  await board.press('Escape');
  expect((await board.elements())[2].props).toMatchObject({
    route: 'elbow',
    startHead: 'dot',
    text: [{ text: 'calls' }],
  });
  await board.press('Escape');
  expect(Math.max(...(await board.pixels()).at(450, 300))).toBeLessThan(60);
});

test('cells pasted from a spreadsheet become notes, even when a picture of them comes along', async ({
  board,
  page,
}) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Keep\r\nDrop\r\n');
    clipboardData.setData('text/html', '<table><tr><td>Keep<tr><td>Drop</table>');
    clipboardData.items.add(new File([''], 'image.png', { type: 'image/png' }));
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  expect(await board.elements()).toMatchObject(
    ['Keep', 'Drop'].map((text) => ({ type: 'note', props: { text: [{ text }] } })),
  );
});
