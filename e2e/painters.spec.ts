import { expect, test, type Board } from './support/board';
import {
  BACKGROUND,
  colorGap,
  countDifferences,
  hidePanels,
  inkOf,
  SAME,
  withoutWebGL,
} from './support/pictures';
import { SAMPLER, scatter } from './support/scenes';

/** Looks at a world point from the middle of the window. */
const lookingAt = (x: number, y: number, zoom: number) => ({ x: 640 - x * zoom, y: 400 - y * zoom, zoom });

async function picturesOf(board: Board, elements, cameras) {
  await hidePanels(board);
  await board.create(elements);
  const pictures = [];
  for (const camera of cameras) {
    await board.setCamera(camera);
    pictures.push(await board.pixels());
  }
  return pictures;
}

async function compare(board: Board, elements, cameras, { tolerance, cell, inkShare }) {
  await expect(board.page.locator('canvas[data-painter]')).toHaveAttribute('data-painter', 'webgl');
  const ours = await picturesOf(board, elements, cameras);
  const references = await withoutWebGL(board, (other) => picturesOf(other, elements, cameras));
  references.forEach((reference, i) => {
    const where = `at zoom ${cameras[i].zoom}`;
    expect(inkOf(reference), where).toBeGreaterThan(50);
    expect(countDifferences(ours[i], reference, tolerance, cell), where).toBe(0);
    expect(Math.abs(inkOf(ours[i]) / inkOf(reference) - 1), where).toBeLessThan(inkShare);
  });
}

test('the painters agree on every primitive, from far to near', async ({ board }) => {
  const cameras = [
    { x: 0, y: 0, zoom: 1 },
    lookingAt(600, 240, 0.37),
    lookingAt(440, 170, 4.3),
    lookingAt(460, 380, 6),
    lookingAt(820, 365, 40),
    lookingAt(145, 30, 256),
    lookingAt(34.64, 145.25, 256),
  ];
  await compare(board, SAMPLER, cameras, { tolerance: 48, cell: 3, inkShare: 0.02 });
});

const PATTERNS = [
  { props: { dash: 'dashed', fillStyle: 'hatch', fill: '#a5d8ff' } },
  {
    rotation: 0.3,
    skew: 0.3,
    props: { dash: 'dotted', fillStyle: 'cross-hatch', fill: 'pink', strokeWidth: 4 },
  },
  { props: { handDrawn: true, fillStyle: 'hatch', fill: 'gold' } },
  { opacity: 0.5, props: { handDrawn: true, dash: 'dashed', fill: 'teal', strokeWidth: 6 } },
  { props: { handDrawn: true, fillStyle: 'cross-hatch', fill: '#0f08', stroke: '#00f8', strokeWidth: 8 } },
];
const PATTERNED = [
  'rectangle',
  'ellipse',
  'rounded-box',
  'star',
  'cylinder',
  'cloud',
  'speech-bubble',
  'line',
].flatMap((type, column) =>
  PATTERNS.map((look, row) => ({
    type,
    x: 20 + 150 * column,
    y: 30 + 140 * row,
    width: 120,
    height: 100,
    ...look,
  })),
);

test('the painters agree on dashes, hatching and wobble', async ({ board }) => {
  const cameras = [
    { x: 0, y: 0, zoom: 1 },
    lookingAt(600, 400, 0.25),
    lookingAt(700, 330, 5),
    lookingAt(620, 45, 256),
  ];
  await compare(board, PATTERNED, cameras, { tolerance: 48, cell: 4, inkShare: 0.05 });
});

test('patterns painted in separate regions meet without seams', async ({ board }) => {
  const [whole] = await picturesOf(board, PATTERNED, [lookingAt(600, 330, 2)]);
  const strips = [0, 1, 2, 3, 4, 5].map((i) => ({
    type: 'line',
    x: 310 + 103 * i,
    y: 150 + 40 * i,
    width: 37,
    height: 190,
  }));
  await board.create(strips);
  await board.call('undo');
  expect(countDifferences(whole, await board.pixels(), ...SAME)).toBe(0);
});

test('patterns too fine to see keep their amount of ink', async ({ board }) => {
  const cameras = [1, 0.2, 0.04].map((zoom) => ({ x: 10.3, y: 10.3, zoom }));
  for (const props of [
    { dash: 'dashed' },
    { dash: 'dotted' },
    { handDrawn: true },
    { fillStyle: 'cross-hatch', fill: 'navy', stroke: 'transparent' },
  ]) {
    const pictures = await picturesOf(
      board,
      PATTERNED.map((element) => ({ ...element, opacity: 1, props })),
      cameras,
    );
    const [exact, ...simplified] = pictures.map((picture, i) => inkOf(picture) / cameras[i].zoom ** 2);
    for (const ink of simplified) expect(Math.abs(ink / exact - 1), JSON.stringify(props)).toBeLessThan(0.15);
    await board.call('undo');
  }
});

test('the painters agree on a crowd of tiny things', async ({ board }) => {
  const cameras = [0.15, 0.05, 0.015].map((zoom) => lookingAt(4000, 2500, zoom));
  await compare(board, scatter(2000, 1, 8000, 5000), cameras, { tolerance: 24, cell: 8, inkShare: 0.12 });
});

test('simplifying what is tiny keeps the amount of ink', async ({ board }) => {
  const cameras = [0.5, 0.15, 0.05, 0.015].map((zoom) => ({ x: 10, y: 10, zoom }));
  for (const type of ['rectangle', 'ellipse', 'diamond', 'text', 'pen']) {
    const elements = scatter(300, 1, 2400, 1400).filter((element) => element.type === type);
    const pictures = await picturesOf(board, elements, cameras);
    const [exact, ...simplified] = pictures.map((picture, i) => inkOf(picture) / cameras[i].zoom ** 2);
    for (const ink of simplified) expect(Math.abs(ink / exact - 1), type).toBeLessThan(0.1);
    await board.call('undo');
  }
});

test('the painters agree on shapes far larger than the window', async ({ board }) => {
  const size = { width: 2e5, height: 1e5, props: { fill: 'gold', strokeWidth: 0.1 } };
  const elements = [
    { type: 'ellipse', x: -1e5, y: 0, ...size },
    { type: 'rectangle', x: 1, y: 1, ...size },
  ];
  await compare(board, elements, [lookingAt(0, 0, 16)], { tolerance: 56, cell: 2, inkShare: 0.02 });
});

for (const ratio of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 640, height: 400 } });

    test('an edge is at most one pixel soft at every zoom, also under skew', async ({ board }) => {
      await hidePanels(board);
      const props = { fill: '#000', stroke: 'transparent' };
      await board.create([
        { type: 'rectangle', x: 0, y: -5e4, width: 1e5, height: 1e5, skew: 0.01, props },
        { type: 'ellipse', x: -2e5, y: -30, width: 60, height: 60, props },
      ]);
      for (const [x, zoom] of [
        [0, 0.001],
        [0, 1.37],
        [0, 256],
        [-2e5, 0.9],
        [-2e5, 256],
      ]) {
        await board.setCamera({ x: 320.3 - x * zoom, y: 200, zoom });
        const row = await board.pixels({ x: 310, y: 200, width: 20, height: 2 });
        const shades = Array.from({ length: row.width }, (_, i) => row.at(i, 0)[1]);
        expect([shades[0], shades.at(-1)]).toEqual([BACKGROUND[1], 0]);
        expect(shades.filter((shade) => shade > 8 && shade < 243).length).toBeLessThanOrEqual(1);
      }
    });

    test('text is just what the browser rasterises at that size', async ({ board }) => {
      const text = [{ type: 'text', x: 10, y: 10, props: { text: 'Hamburgefonstiv 0123' } }];
      const cameras = [0.6, 1, 2.7, 90].map((zoom) => ({ x: 20.4 - 10 * zoom, y: 100.3 - 20 * zoom, zoom }));
      await compare(board, text, cameras, { tolerance: 24, cell: 1, inkShare: 0.01 });
    });
  });
}

test('a translucent stroke paints each pixel once where it crosses itself', async ({ board }) => {
  const points = [0, 0, 200, 200, 200, 0, 0, 200];
  await board.create([
    { type: 'pen', x: 200, y: 200, opacity: 0.5, props: { points, stroke: '#000', strokeWidth: 30 } },
    { type: 'line', x: 500, y: 200, props: { points, stroke: '#00000080', strokeWidth: 30 } },
  ]);
  const { at } = await board.pixels();
  const half = BACKGROUND.map((value) => value / 2);
  for (const left of [200, 500]) {
    for (const [x, y] of [
      [50, 50],
      [100, 100],
      [198, 196],
      [0, 0],
    ]) {
      expect(colorGap(at(left + x, 200 + y), half)).toBeLessThan(2);
    }
  }
});

test('a board looks the same a billion units from the origin', async ({ board }) => {
  await hidePanels(board);
  await board.create(SAMPLER);
  await board.create(SAMPLER.map((element) => ({ ...element, x: element.x + 1e9, y: element.y - 1e9 })));
  for (const [x, y, zoom] of [
    [600, 240, 1.0625],
    [145, 30, 128],
  ]) {
    await board.setCamera(lookingAt(x, y, zoom));
    const near = await board.pixels();
    await board.setCamera(lookingAt(x + 1e9, y - 1e9, zoom));
    expect(inkOf(near)).toBeGreaterThan(1000);
    expect(countDifferences(near, await board.pixels(), 12, 2)).toBe(0);
  }
});

test('without WebGL a person can still draw, move and pan', async ({ board }) => {
  await withoutWebGL(board, async (other) => {
    await other.press('r');
    await other.drag([300, 300], [400, 400]);
    await other.drag([350, 350], [550, 350]);
    await other.press('Escape');
    await other.drag([700, 600], [700, 500], { button: 'middle' });
    const { at } = await other.pixels();
    expect(at(550, 200)).toEqual([29, 29, 34]);
    expect(at(350, 200)).toEqual(BACKGROUND);
  });
});
