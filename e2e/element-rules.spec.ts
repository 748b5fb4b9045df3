import { expect, test, type Board } from './support/board';
import { countDifferences, hidePanels, inkOf, SAME, withoutWebGL } from './support/pictures';

const CELL = { width: 200, height: 190, columns: 6 };
const STROKE = [0, 80, 30, 0, 60, 70, 120, 10];

/** What a type needs beyond a box, a fill and a label. A new type is held to the rules without being listed. */
const PROPS = {
  line: { points: STROKE },
  pen: { points: STROKE },
  highlighter: { points: STROKE },
  arrow: { route: 'curved', startHead: 'dot' },
  frame: { fill: 'transparent' },
};

/** One turned element of every type, each in a cell of its own. */
function fill(board: Board) {
  return board.page.evaluate(
    async ({ CELL, PROPS }) => {
      const { editor } = window;
      const canvas = new OffscreenCanvas(120, 80);
      const context = canvas.getContext('2d');
      ['teal', 'orange', 'purple'].forEach((color, i) => {
        context.fillStyle = color;
        context.fillRect(40 * i, 20 * i, 120, 80);
      });
      const { asset, pixels } = await editor.readPicture(
        new File([await canvas.convertToBlob()], 'steps.png'),
      );
      const samples = editor.types.all.map(({ name, defaults, isGroup }, i) => {
        const cell = {
          x: (i % CELL.columns) * CELL.width,
          y: Math.floor(i / CELL.columns) * CELL.height,
          width: CELL.width,
          height: CELL.height,
        };
        const box = { x: cell.x + 40, y: cell.y + 55, width: 120, height: 80, rotation: 0.3 };
        const offered = { fill: '#a5d8ff', text: 'Word', asset, pixels, ...PROPS[name] };
        const props = Object.fromEntries(Object.entries(offered).filter(([key]) => key in defaults));
        const members = () => [
          { ...box, type: 'ellipse' },
          { ...box, width: 50, type: 'diamond' },
        ];
        const id = isGroup
          ? editor.groupElements(editor.createElements(members()))
          : editor.createElements([{ type: name, ...box, props }])[0];
        return { name, id, cell };
      });
      editor.clearSelection();
      await editor.whenIdle();
      return samples;
    },
    { CELL, PROPS },
  );
}

const rounded = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(6)) + 0 : part)),
  );
const records = (board: Board) =>
  board.page.evaluate(() => window.editor.getAllElementIds().map((id) => window.editor.store.get(id)));

function cut({ width, data }, cell) {
  const rows = Array.from({ length: cell.height }, (_, row) => {
    const start = 4 * ((cell.y + row) * width + cell.x);
    return data.subarray(start, start + 4 * cell.width);
  });
  return { ...cell, data: Buffer.concat(rows) };
}

const differing = (samples, a, b, tolerance, size = 1) =>
  samples
    .filter(({ cell }) => countDifferences(cut(a, cell), cut(b, cell), tolerance, size) > 0)
    .map(({ name }) => name);

let samples, picture;
test.beforeEach(async ({ board }) => {
  await hidePanels(board);
  samples = await fill(board);
  picture = await board.pixels();
  expect(samples.map(({ name }) => name)).toEqual(expect.arrayContaining(['group', 'image', 'arrow']));
  expect(samples.filter(({ cell }) => inkOf(cut(picture, cell)) < 50)).toEqual([]);
});

test('every type undoes and redoes a move, a resize, a restyle and a deletion', async ({ board, page }) => {
  const faults = await page.evaluate((samples) => {
    const { editor } = window;
    const state = () => JSON.stringify(editor.getAllElementIds().map((id) => editor.getElement(id)));
    const edits = {
      move: (id) => editor.updateElements([{ id, x: editor.getElement(id).x + 9, rotation: 1 }]),
      resize: (id) => editor.updateElements([{ id, width: 77 }]),
      restyle: () => editor.setStyle({ opacity: 0.5 }),
      delete: (id) => editor.deleteElements([id]),
    };
    return samples.flatMap(({ name, id }) =>
      Object.entries(edits).flatMap(([edit, run]) => {
        editor.select([id]);
        const before = state();
        run(id);
        const after = state();
        const travelled = ['undo', 'redo', 'undo'].map((direction) => (editor[direction](), state()));
        return after !== before && travelled.join() === [before, after, before].join()
          ? []
          : `${name}: ${edit}`;
      }),
    );
  }, samples);
  expect(faults).toEqual([]);
  expect(differing(samples, picture, await board.pixels(), ...SAME)).toEqual([]);
});

test('every type is saved and loaded whole', async ({ board }) => {
  const before = await records(board);
  await board.reload();
  await hidePanels(board);
  expect(await records(board)).toEqual(before);
  expect(differing(samples, picture, await board.pixels(), ...SAME)).toEqual([]);
});

test('every type looks the same when it is cut and pasted back', async ({ board, page }) => {
  await page.evaluate((samples) => {
    const { editor } = window;
    for (const { id } of samples) {
      const { x, y, width, height } = editor.getElementBounds(id);
      editor.select([id]);
      const clip = editor.copySelection();
      editor.deleteElements([id]);
      editor.pasteText(clip, { at: { x: x + width / 2, y: y + height / 2 } });
    }
  }, samples);
  expect((await records(board)).filter(({ id }) => samples.some((sample) => sample.id === id))).toEqual([]);
  expect(differing(samples, picture, await board.pixels(), ...SAME)).toEqual([]);
});

for (const key of ['h', 'v']) {
  test(`every type changes when flipped by Shift+${key.toUpperCase()}, and is as before when flipped again`, async ({
    board,
    page,
  }) => {
    const before = await records(board);
    const flipEach = async () => {
      for (const { id } of samples) {
        await page.evaluate((id) => window.editor.select([id]), id);
        await page.keyboard.press(`Shift+${key}`);
      }
      return board.pixels();
    };
    expect(differing(samples, picture, await flipEach(), 40)).toEqual(samples.map(({ name }) => name));
    expect(differing(samples, picture, await flipEach(), ...SAME)).toEqual([]);
    expect(rounded(await records(board))).toEqual(rounded(before));
  });
}

test('every type is hit wherever it has ink, and nowhere far from it', async ({ page }) => {
  const isInk = (x, y) => picture.at(x, y).some((channel) => channel < 235);
  const probes = samples.map(({ name, id, cell }) => {
    const points = Array.from({ length: (cell.width / 5) * (cell.height / 2) }, (_, i) => ({
      x: cell.x + (i % (cell.width / 5)) * 5 + 0.5,
      y: cell.y + Math.floor(i / (cell.width / 5)) * 2 + 0.5,
    }));
    const corners = [5, cell.width - 5].flatMap((x) =>
      [5, cell.height - 5].map((y) => ({ x: cell.x + x, y: cell.y + y })),
    );
    return { name, id, corners, inked: points.filter(({ x, y }) => isInk(x, y)) };
  });
  const faults = await page.evaluate((probes) => {
    const { editor } = window;
    const isOwn = (hit, id) => hit !== undefined && (hit === id || editor.getElement(hit).parent === id);
    const touches = (point, id) =>
      editor.intersect({ x: point.x - 3, y: point.y - 3, width: 6, height: 6 }).some((hit) => isOwn(hit, id));
    return probes
      .filter(
        ({ id, inked, corners }) =>
          inked.length < 10 ||
          inked.some((point) => !isOwn(editor.hitTest(point), id) || !touches(point, id)) ||
          corners.some((point) => editor.hitTest(point) || touches(point, id)),
      )
      .map(({ name }) => name);
  }, probes);
  expect(faults).toEqual([]);
});

test('the two painters agree on every type', async ({ board }) => {
  const reference = await withoutWebGL(board, async (other) => {
    await hidePanels(other);
    await fill(other);
    return other.pixels();
  });
  expect(differing(samples, picture, reference, 40, 2)).toEqual([]);
});
