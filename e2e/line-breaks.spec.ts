import { expect, test } from './support/board';
import { SENTENCES } from './support/words';

const CASES = 300;

/** Seeded texts of one to three paragraphs, in every font, with marks and lists, at many widths. */
function corpus() {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const paragraph = () => {
    const words = `${pick(SENTENCES)} ${random() < 0.3 ? pick(SENTENCES) : ''}`.trim().split(/(?<= )/);
    const marks = () => (random() < 0.15 ? pick([{ bold: true }, { italic: true }, { strike: true }]) : {});
    return [{ text: random() < 0.2 ? '• ' : '' }, ...words.map((text) => ({ text, ...marks() }))];
  };
  return Array.from({ length: CASES }, () => ({
    type: 'text',
    x: 1e5,
    width: 50 + random() * 400,
    props: {
      text: random() < 0.3 ? [...paragraph(), { text: '\n' }, ...paragraph()] : paragraph(),
      font: pick(['sans', 'sans', 'serif', 'mono', 'hand']),
      align: pick(['left', 'center', 'right']),
      fontSize: pick([14, 20, 23.7, 32]),
    },
  }));
}

/** For each text, the lines of the board and of the field, and how far apart they lie at worst, in ems. */
function compareLines(ids) {
  const { editor } = window;
  return ids.map((id) => {
    const view = editor.scene.get(id);
    const [{ lines, fontSize }] = view.drawing;
    editor.viewport.setCamera({ x: -1e5, y: 0, zoom: 1 });
    editor.startTyping(view.record);
    const shown = [];
    const walker = document.createTreeWalker(document.querySelector('.wb-text-field'), NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      for (const { segment, index } of new Intl.Segmenter().segment(walker.currentNode.data)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + segment.length);
        const { top, bottom, left, right } = [...range.getClientRects()].at(-1);
        if (segment === ' ') continue;
        const line = (shown[Math.floor((top + bottom) / 2 / (1.3 * fontSize))] ??= { text: '', left, right });
        line.text += segment;
        [line.left, line.right] = [Math.min(line.left, left), Math.max(line.right, right)];
      }
    }
    const { splitsWord } = editor.getTyping().layout;
    editor.stopTyping();
    // A bullet's indent is part of the board's line, and lies at one end of it.
    const offsets = lines.map(({ x, width }, row) =>
      Math.min(Math.abs(x - shown[row]?.left), Math.abs(x + width - shown[row]?.right)),
    );
    return {
      board: lines.map(({ text }) => text.replaceAll(' ', '')),
      field: shown.map(({ text }) => text),
      offset: Math.max(...offsets) / fontSize,
      splitsWord,
    };
  });
}

test('the field and the board break and place lines alike, in many scripts and widths', async ({
  board,
  page,
}) => {
  const results = await page.evaluate(compareLines, await board.create(corpus()));
  expect(results.filter(({ board }) => board.length > 1).length).toBeGreaterThan(CASES * 0.9);
  const differing = results.filter(
    ({ board, field, offset }) => board.join() !== field.join() || offset > 0.15,
  );
  expect(differing.filter(({ splitsWord }) => !splitsWord)).toEqual([]);
  // Inside a word that is wider than the line, a ligature or a joined letter may fall on the other side.
  expect(differing.length).toBeLessThan(CASES * 0.02);
});
