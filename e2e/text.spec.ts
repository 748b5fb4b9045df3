import { expect, near, test } from './support/board';
import { fieldOf, wordsOf } from './support/words';

test('T and a click start typing, in which shortcuts are letters, and it undoes as one', async ({
  board,
  page,
}) => {
  await board.press('t');
  await board.click([300, 300]);
  await page.keyboard.type('rope 1\nvolt');
  await board.press('Escape');
  const elements = await board.elements();
  expect(elements).toEqual([near({ type: 'text', x: 300, y: 287, height: 52 })]);
  expect(wordsOf(elements[0])).toBe('rope 1\nvolt');
  await expect(fieldOf(page)).toHaveCount(0);
  await board.press('Control+z');
  expect(await board.elements()).toEqual([]);
});

test('a drag sets the width to wrap at, and a click elsewhere ends the typing', async ({ board, page }) => {
  await board.press('t');
  await board.drag([300, 300], [420, 320]);
  await page.keyboard.insertText('several words that must wrap');
  await board.click([700, 500]);
  expect(await board.elements()).toEqual([near({ x: 300, width: 120, height: 78 })]);
  expect(await board.selectedIds()).toEqual([]);
  await expect(fieldOf(page)).toHaveCount(0);
});

test('Enter edits a text, and one left empty is removed', async ({ board, page }) => {
  const [id] = await board.create([{ type: 'text', x: 300, y: 300, props: { text: 'Before' } }]);
  await board.click([320, 312]);
  await board.press('Enter');
  await page.keyboard.type('After');
  await board.press('Control+Enter');
  expect(wordsOf(await board.element(id))).toBe('After');

  await board.press('t');
  await board.click([320, 312]);
  await board.press('Control+a', 'Backspace', 'Escape');
  expect(await board.elements()).toEqual([]);
  await board.press('Control+z');
  expect(wordsOf(await board.element(id))).toBe('After');
});

test('a text can be styled before its first letter and after, without leaving it', async ({
  board,
  page,
}) => {
  await board.press('t');
  await board.click([300, 300]);
  await board.button('Large').click();
  await page.keyboard.type('a');
  await board.button('Red').click();
  await page.keyboard.type('b');
  await board.press('Escape');
  const [text] = await board.elements();
  expect(text.props).toMatchObject({ text: [{ text: 'ab' }], fontSize: 32, stroke: '#e03131' });
});

test('a corner scales the font, and a side rewraps', async ({ board }) => {
  const [id] = await board.create([{ type: 'text', x: 300, y: 300, props: { text: 'two words' } }]);
  await board.click([320, 312]);
  const { width } = await board.element(id);
  await board.drag(await board.handle('bottom-right'), [300 + 2 * width, 352]);
  expect((await board.element(id)).props.fontSize).toBeCloseTo(40, 2);
  await board.drag(await board.handle('right'), [440, 326]);
  expect(await board.element(id)).toEqual(near({ x: 300, y: 300, width: 140, height: 104 }, 1));
});

/** How much ink there is, and its centre of mass. */
async function inkOf(board) {
  const { width, data, at } = await board.pixels({ x: 100, y: 80, width: 900, height: 600 });
  const [paper] = at(0, 0);
  let [mass, x, y] = [0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    const darkness = paper - data[4 * i + 1];
    mass += darkness;
    x += darkness * (i % width);
    y += darkness * Math.floor(i / width);
  }
  return { mass, x: x / mass, y: y / mass };
}

const LINES = 'Hamburg fonts\nWAVE to fjord';
const RICH = [
  { text: '• Some ' },
  { text: 'bold', bold: true },
  { text: ' and ' },
  { text: 'struck', strike: true, italic: true },
  { text: ' words in a ' },
  { text: 'link', link: 'https://example.com' },
];
const SCRIPTS = [
  { text: '• مرحبا بال' },
  { text: 'عالم', bold: true },
  { text: ' (2.5) en\nहिन्दी 文字）（好' },
];
for (const [name, zoom, text, more] of [
  ['at 100%', 1, LINES],
  ['at 45%', 0.45, LINES],
  ['at 370%', 3.7, LINES],
  ['at 2,200%', 22, 'Hi'],
  ['rotated', 1.5, LINES, { rotation: 0.6 }],
  ['mirrored and translucent', 2, LINES, { flip: true, opacity: 0.4 }],
  ['wrapped', 2, 'A well-known line that has to wrap somewhere', { width: 150 }],
  ['with tabs', 2, 'ab\tcd\tefg\th'],
  ['as a centred serif list', 2, RICH, { width: 170, props: { font: 'serif', align: 'center' } }],
  ['in handwriting at the right', 2, LINES, { props: { font: 'hand', align: 'right' } }],
  ['in other scripts', 2, SCRIPTS, { width: 300, props: { font: 'mono' } }],
] as const) {
  test(`nothing jumps when typing ends, ${name}`, async ({ board, page }) => {
    await page.addStyleTag({ content: '.wb-overlay { display: none }' });
    await board.setCamera({ x: 250, y: 130, zoom });
    await board.call(
      'select',
      await board.create([{ type: 'text', x: 0, y: 0, ...more, props: { text, ...more?.props } }]),
    );
    await board.press('Enter', 'End');
    const typing = await inkOf(board);
    await board.press('Escape');
    const painted = await inkOf(board);
    expect(Math.abs(typing.x - painted.x)).toBeLessThan(1);
    expect(Math.abs(typing.y - painted.y)).toBeLessThan(1);
    expect(Math.abs(typing.mass / painted.mass - 1)).toBeLessThan(0.2);
  });
}
