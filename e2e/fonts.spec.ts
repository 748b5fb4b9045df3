import { expect, test } from './support/board';
import { countDifferences, inkOf, SAME } from './support/pictures';

const AREA = { x: 90, y: 190, width: 500, height: 260 };
const TEXTS = [
  { text: 'مرحبا بالعالم' },
  { text: 'नमस्ते दुनिया' },
  { text: '你好，世界 abc' },
  { text: 'Handwriting', font: 'hand' },
  { text: [{ text: 'Leaning serif', italic: true }], font: 'serif' },
].map((props, row) => ({ type: 'text', x: 100, y: 200 + 50 * row, props }));

const loadedFamilies = (page) =>
  page.evaluate(() => [
    ...new Set([...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family)),
  ]);
const widthsOf = async (board) => (await board.elements()).map(({ width }) => width);

test('fonts come on demand, and texts made before them get the right size and picture', async ({
  board,
  page,
}) => {
  expect(await loadedFamilies(page)).toEqual(['Inter Variable']);
  const early = await page.evaluate(
    (texts) => window.editor.createElements(texts).map((id) => window.editor.getElement(id).width),
    TEXTS,
  );
  const picture = await board.pixels(AREA);
  const mended = await widthsOf(board);
  expect((await loadedFamilies(page)).join()).toMatch(/Arabic.*Devanagari/);
  expect(mended).not.toEqual(early);

  await board.press('Control+z');
  expect(await board.elements()).toEqual([]);
  await board.create(TEXTS);
  expect(await widthsOf(board)).toEqual(mended);
  expect(inkOf(picture)).toBeGreaterThan(1000);
  expect(countDifferences(picture, await board.pixels(AREA), ...SAME)).toBe(0);

  await board.reload();
  expect(await widthsOf(board)).toEqual(mended);
  expect(countDifferences(picture, await board.pixels(AREA), ...SAME)).toBe(0);
});
