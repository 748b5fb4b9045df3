import { ordersAbove, withFields, type ElementRecord } from '@warpboard/document';
import { createRecords, type Editor, type NewElement } from '@warpboard/editor';
import type { Board } from '@warpboard/formats';
import { paintPoster, POSTER_PIXELS } from './poster';
import { idOf, type Step } from './steps';

const CARD = { width: 350, height: 290 };
const GAP = 24;
const MARGIN = 20;
/** What the bars above and below the board take. */
const BARS = 150;
const MUTED = '#646772';

interface Lesson {
  readonly step: Step;
  readonly title: string;
  readonly text: string;
  /** In the card's space. */
  readonly subject?: NewElement;
}

const lessonsWith = (asset: string): Lesson[] => [
  { step: 'draw', title: 'Draw', text: 'Pick the pen or a shape from the toolbar, and drag in this card.' },
  {
    step: 'rotate',
    title: 'Rotate',
    text: 'Select the star, then drag the round handle above it.',
    subject: {
      type: 'star',
      x: 120,
      y: 161,
      width: 110,
      height: 105,
      props: { fill: '#ffec99', stroke: '#f08c00' },
    },
  },
  {
    step: 'zoom',
    title: 'Zoom to anything',
    text: 'Double-click or double-tap the small green card to fly in and read it.',
    subject: {
      type: 'rounded-box',
      x: 151,
      y: 175,
      width: 48,
      height: 30,
      props: { fill: '#b2f2bb', stroke: '#2f9e44', strokeWidth: 0.5 },
    },
  },
  {
    step: 'warp',
    title: 'Warp a picture',
    text: 'Select the picture, choose Warp, and drag one of its corners.',
    subject: {
      type: 'image',
      x: 79,
      y: 146,
      width: 192,
      height: 128,
      props: { asset, pixels: POSTER_PIXELS },
    },
  },
];

/** Four cards, each with something to try, laid out for the view. */
export async function tourBoard(editor: Editor): Promise<Board> {
  const { translate, viewport } = editor;
  const poster = await editor.assets.copyAndHash(await paintPoster());
  const columns = viewport.width < 2 * CARD.width ? 1 : 2;
  const records: ElementRecord[] = [];

  lessonsWith(poster.hash).forEach(({ step, title, text, subject }, i) => {
    const [left, top] = [(i % columns) * (CARD.width + GAP), Math.floor(i / columns) * (CARD.height + GAP)];
    const add = (element: NewElement, fields: Partial<ElementRecord> = { locked: true }): void => {
      const [record] = createRecords(editor, [{ ...element, x: left + element.x!, y: top + element.y! }]);
      records.push(withFields(record!, fields));
    };
    const words = (x: number, y: number, props: object, width?: number): NewElement => ({
      type: 'text',
      x,
      y,
      width,
      props: { font: 'sans', ...props },
    });
    add(
      {
        type: 'rectangle',
        x: 0,
        y: 0,
        ...CARD,
        props: { fill: '#ffffff', stroke: '#dee2e6', strokeWidth: 1 },
      },
      { id: idOf(step, 'card'), locked: true },
    );
    add(
      {
        type: 'ellipse',
        x: MARGIN,
        y: MARGIN,
        width: 30,
        height: 30,
        props: { fill: '#dbe4ff', stroke: '#dbe4ff' },
      },
      { id: idOf(step, 'tick'), locked: true },
    );
    add(
      words(
        MARGIN,
        MARGIN + 5,
        { text: [{ text: `${i + 1}`, bold: true }], fontSize: 16, align: 'center' },
        30,
      ),
    );
    add(words(MARGIN + 42, MARGIN + 2, { text: [{ text: translate(title), bold: true }], fontSize: 20 }));
    add(words(MARGIN, 62, { text: translate(text), fontSize: 16, stroke: MUTED }, CARD.width - 2 * MARGIN));
    if (i === 0 && columns === 1)
      add(
        words(
          MARGIN,
          CARD.height - 2 * MARGIN,
          { text: translate('Scroll with two fingers for the next steps.'), fontSize: 14, stroke: MUTED },
          CARD.width - 2 * MARGIN,
        ),
      );
    if (subject) add(subject, { id: idOf(step, 'subject') });
    if (step === 'zoom')
      add(
        words(
          161,
          185,
          { text: translate('You found it. Press Z, or pinch, to go back.'), fontSize: 2.4, align: 'center' },
          28,
        ),
      );
  });

  const orders = ordersAbove(null, records.length);
  const [width, height] = [columns * (CARD.width + GAP) - GAP, 2 * CARD.height + GAP];
  const zoom = Math.max(
    0.6,
    Math.min(1.2, (viewport.width - GAP) / width, (viewport.height - BARS) / height),
  );
  return {
    name: translate('Tour'),
    camera: {
      zoom,
      x: (viewport.width - width * zoom) / 2,
      y: Math.max(BARS, viewport.height - height * zoom) / 2 - 8,
    },
    records: records.map((record, i) => ({ ...record, order: orders[i]! })),
    assets: new Map([[poster.hash, poster.blob]]),
  };
}
