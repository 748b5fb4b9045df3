import { ordersAbove, type ElementRecord } from '@warpboard/document';
import { createRecords, type Editor, type NewElement } from '@warpboard/editor';
import type { Steps } from '@warpboard/editor-utils';
import { FONT_FAMILIES, noise } from '@warpboard/renderer';

const [COLUMNS, ROWS] = [500, 200];
const CELL = 150;
const SHAPES = ['rectangle', 'ellipse', 'rectangle', 'rounded-box', 'ellipse', 'diamond', 'hexagon'];
const WORDS = ['Idea', 'Plan', 'Draft', 'Review', 'Launch', 'Risk', 'Next', 'Goal'];
const HUES = 24;

/** How dark each cell is, from 0 to 255, for the board to spell its size from afar. */
function lettering(): (column: number, row: number) => number {
  const context = new OffscreenCanvas(COLUMNS, ROWS).getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, {
    font: `bold 112px ${FONT_FAMILIES.sans}`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText((COLUMNS * ROWS).toLocaleString('en'), COLUMNS / 2, ROWS / 2 + 4, COLUMNS - 30);
  const { data } = context.getImageData(0, 0, COLUMNS, ROWS);
  return (column, row) => data[4 * (row * COLUMNS + column) + 3]!;
}

function elementAt(column: number, row: number, isInLetter: boolean, words: readonly string[]): NewElement {
  const random = (salt: number): number => noise(row * COLUMNS + column, salt);
  const pick = <Item>(items: readonly Item[], salt: number): Item =>
    items[Math.floor(random(salt) * items.length)]!;
  const hue = (360 / HUES) * Math.round(HUES * (0.42 + (0.33 * column) / COLUMNS + 0.06 * random(0)));
  const size = isInLetter ? 120 + 20 * random(1) : 50 + 50 * random(1);
  const box = {
    x: (column + 0.5) * CELL - size / 2,
    y: (row + 0.5) * CELL - size / 2,
    width: size,
    height: size,
  };
  const stroke = `hsl(${hue} 65% 38%)`;
  const kind = isInLetter ? 1 : random(2);
  if (kind < 0.08) return { type: 'text', x: box.x, y: box.y, props: { text: pick(words, 3), stroke } };
  if (kind < 0.16) {
    const points = Array.from({ length: 16 }, (_, i) => [
      (size * i) / 15,
      (size * (1 + Math.sin(i * (0.5 + random(3))))) / 2,
    ]);
    return { type: 'pen', ...box, props: { points: points.flat(), stroke } };
  }
  const fill = `hsl(${hue} 75% ${isInLetter ? 55 : 88}%)`;
  return {
    type: pick(SHAPES, 4),
    ...box,
    rotation: random(5) < 0.3 ? random(6) - 0.5 : 0,
    props: { fill, stroke },
  };
}

/** A board of 100,000 shapes, words and strokes. */
export function* demoRecords(editor: Editor): Steps<ElementRecord[]> {
  const words = WORDS.map(editor.translate);
  const darknessAt = lettering();
  const orders = ordersAbove(null, COLUMNS * ROWS);
  const records: ElementRecord[] = [];
  for (let row = 0; row < ROWS; row++) {
    const elements = Array.from({ length: COLUMNS }, (_, column) =>
      elementAt(column, row, darknessAt(column, row) > 127, words),
    );
    for (const record of createRecords(editor, elements))
      records.push({ ...record, order: orders[records.length]! });
    yield row / ROWS;
  }
  return records;
}
