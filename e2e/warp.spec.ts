import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, near, test, type Board, type Spot } from './support/board';
import { deliver, file, png, quarters, QUARTERS } from './support/photo-files';
import { BACKGROUND, colorGap, countDifferences, hidePanels, withoutWebGL } from './support/pictures';

const [RED, GREEN, BLUE, YELLOW] = QUARTERS;
const BOX = { x: 300, y: 200, width: 400, height: 400 };
const SQUARES = 8;
const checkerboard = png(1024, 1024, (x, y) =>
  ((x >> 7) + (y >> 7)) % 2 ? [0, 0, 0, 255] : [255, 255, 255, 255],
);

async function place(board: Board, picture: Buffer, fields = {}) {
  await deliver(board.page, 'drop', [file('picture', picture)]);
  const [id] = await board.selectedIds();
  await board.call('updateElements', [{ id, ...BOX, ...fields }]);
  return id;
}

const placeQuarters = async (board: Board, fields?) =>
  place(board, await quarters(board.page, 'image/png', 400, 400), fields);

async function choose(board: Board, ...buttons: string[]) {
  for (const name of buttons) await board.button(name).click();
  await board.idle();
}

async function pull(board: Board, name: string, [right, down]: Spot) {
  const [x, y] = await board.handle(name);
  await board.drag([x, y], [x + right, y + down]);
}

async function type(board: Board, label: string, value: string) {
  await board.page.getByRole('textbox', { name: label, exact: true }).fill(value);
  await board.press('Enter');
}

/** The board's own pixels, with the panels left in use. */
async function look(board: Board) {
  const style = await hidePanels(board);
  const picture = await board.pixels();
  await style.evaluate((element) => element.remove());
  return picture;
}

async function expectColors(board: Board, expected: [Spot, number[]][]) {
  const { at } = await look(board);
  for (const [spot, color] of expected)
    expect(colorGap(at(...spot), color), `at ${spot.join()}`).toBeLessThan(6);
}

/** Makes the trapezoid whose top is half as wide as its bottom. */
async function narrowTheTop(board: Board) {
  await choose(board, 'Warp');
  await pull(board, 'top-left', [100, 0]);
  await pull(board, 'top-right', [-100, 0]);
}

test('perspective is exact at every pixel, with no kink on the diagonal', async ({ board }) => {
  await place(board, checkerboard);
  await narrowTheTop(board);
  const { at } = await look(board);
  let checked = 0;
  for (let y = 202; y < 598; y++) {
    for (let x = 302; x < 698; x++) {
      const down = (y + 0.5 - 200) / 400;
      const [u, v] = [0.5 + (x + 0.5 - 500) / (200 * (1 + down)), (2 * down) / (1 + down)];
      const fromEdge = Math.min(...[u, v].map((t) => Math.abs(t * SQUARES - Math.round(t * SQUARES))));
      if (u < 0 || u > 1 || fromEdge < 0.07) continue;
      checked++;
      const isBlack = (Math.floor(u * SQUARES) + Math.floor(v * SQUARES)) % 2 === 1;
      if (Math.abs(at(x, y)[0] - (isBlack ? 0 : 255)) > 24) throw new Error(`Wrong shade at ${x}, ${y}`);
    }
  }
  expect(checked).toBeGreaterThan(80_000);
});

test('the centre lands a third of the way down in perspective and halfway in bilinear', async ({ board }) => {
  const id = await placeQuarters(board);
  await narrowTheTop(board);
  const around = (y: number): [Spot, number[]][] => [
    [[496, y - 4], RED],
    [[504, y - 4], GREEN],
    [[496, y + 4], BLUE],
    [[504, y + 4], YELLOW],
  ];
  await expectColors(board, [...around(333), [[330, 230], BACKGROUND]]);
  await choose(board, 'Bilinear');
  await expectColors(board, around(400));

  const wireLength = () => board.page.locator('.wb-mark-wire').evaluate((path) => path.getTotalLength());
  expect(await wireLength()).toBe(0);
  await choose(board, 'Show grid');
  const fine = await wireLength();
  await type(board, 'Columns', '2');
  await type(board, 'Rows', '2');
  expect(await wireLength()).toBeGreaterThan(2000);
  expect(await wireLength()).toBeLessThan(fine / 3);

  await choose(board, 'Done');
  await board.press('Escape');
  await board.click([330, 230]);
  expect(await board.selectedIds()).toEqual([]);
  await board.click([420, 230]);
  expect(await board.selectedIds()).toEqual([id]);
  await board.reload();
  await expectColors(board, [[[496, 300], RED]]);
  expect((await board.element(id)).props.warp).toMatchObject({ mode: 'bilinear', columns: 2, rows: 2 });
});

test('a mesh bends by its points, by the picture and by presets, and gains rows unchanged', async ({
  board,
}) => {
  const id = await placeQuarters(board);
  await choose(board, 'Warp', 'Mesh');
  await board.drag([250, 150], [480, 250]);
  await pull(board, 'point-0-0', [0, -60]);
  await board.drag([500, 400], [560, 440]);
  await expectColors(board, [
    [[350, 160], RED],
    [[554, 434], RED],
    [[566, 446], YELLOW],
  ]);

  const before = await look(board);
  await type(board, 'Columns', '32');
  await type(board, 'Rows', '9');
  expect((await board.call('getHandles')).length).toBe(32 * 9);
  expect(countDifferences(before, await look(board), 60, 2)).toBe(0);

  await choose(board, 'Reset warp', 'Cylinder');
  const half = await board.call('getElementBounds', id);
  await board.page.getByRole('slider', { name: 'Strength' }).press('End');
  const full = await board.call('getElementBounds', id);
  expect(half.height).toBeGreaterThan(410);
  expect(full.height).toBeGreaterThan(half.height + 10);
  for (const preset of ['Arc', 'Bulge', 'Flag']) {
    const last = await look(board);
    await choose(board, preset);
    expect(countDifferences(last, await look(board), 60), preset).toBeGreaterThan(5000);
  }
});

test('a puppet holds still where it is pinned, and keeps its pose as a mesh', async ({ board }) => {
  await placeQuarters(board);
  await choose(board, 'Warp', 'Puppet');
  for (const pin of [
    [500, 400],
    [350, 550],
    [650, 250],
  ] as const)
    await board.click(pin);
  await pull(board, 'pin-2', [120, 60]);
  await expectColors(board, [
    [[770, 310], GREEN],
    [[350, 550], BLUE],
    [[500, 385], RED],
  ]);
  const posed = await look(board);
  await choose(board, 'Mesh');
  expect(countDifferences(posed, await look(board), 128, 8)).toBe(0);
});

test('tilting by numbers and by the control', async ({ board }) => {
  const id = await placeQuarters(board, { width: 200, height: 100 });
  await choose(board, 'Tilt');
  await type(board, 'Yaw', '60');
  await type(board, 'Camera distance', '1000');
  expect(await board.call('getElementBounds', id)).toEqual(
    near({ x: 400 - 54.74, width: 54.74 + 46.01, height: 109.48 }, 1),
  );
  await board.page.getByRole('slider', { name: 'Strength of perspective' }).press('Home');
  expect(await board.call('getElementBounds', id)).toEqual(near({ x: 350, width: 100, height: 100 }));

  await choose(board, 'Reset tilt');
  await pull(board, 'roll', [83, 83]);
  await expectColors(board, [[[425, 200], RED]]);
  await pull(board, 'turn', [0, 32]);
  expect((await board.element(id)).props.tilt).toEqual(near({ yaw: 0.5, pitch: 0, roll: Math.PI / 2 }, 1));
});

test('cropping and flipping follow the warp, and what is cropped away shows faintly meanwhile', async ({
  board,
}) => {
  const id = await placeQuarters(board);
  await narrowTheTop(board);
  await choose(board, 'Done', 'Crop');
  await pull(board, 'top', [0, 400 / 3]);
  await expectColors(board, [[[450, 280], RED.map((value, i) => 0.3 * value + 0.7 * BACKGROUND[i])]]);
  await choose(board, 'Done');
  await expectColors(board, [
    [[450, 280], BACKGROUND],
    [[450, 340], BLUE],
  ]);
  expect(await board.call('getElementBounds', id)).toEqual(near({ y: 333.33, height: 266.67 }, 1));
  await choose(board, 'Flip horizontally');
  await expectColors(board, [[[450, 340], YELLOW]]);
  await choose(board, 'Flip vertically');
  await expectColors(board, [
    [[310, 340], YELLOW],
    [[310, 590], BACKGROUND],
  ]);
});

test('multiply blending, opacity and alt text', async ({ board }) => {
  await board.create([{ type: 'rectangle', ...BOX, props: { fill: '#8080ff' } }]);
  const id = await placeQuarters(board);
  await choose(board, 'Multiply');
  await expectColors(board, [
    [
      [600, 500],
      [128, 128, 0],
    ],
  ]);
  await board.page.getByRole('slider', { name: 'Opacity' }).fill('50');
  await expectColors(board, [
    [
      [600, 500],
      [128, 128, 128],
    ],
  ]);

  await board.page.getByRole('textbox', { name: 'Alt text' }).pressSequentially('<b>Four</b> squares');
  await board.press('Enter');
  await board.press('Escape');
  await board.call('select', [id]);
  await expect(
    board.page.getByRole('status').filter({ hasText: 'Image: <b>Four</b> squares' }),
  ).toBeAttached();
  await board.press('ControlOrMeta+z');
  expect((await board.element(id)).props).toMatchObject({ alt: '', blend: 'multiply' });
});

const corners = [
  [60, 20],
  [330, -30],
  [420, 380],
  [-40, 300],
].map(([x, y]) => ({ x, y }));
const knots = [0, 1 / 3, 2 / 3, 1];
/** The third row is pulled up over the second. */
const folded = knots.flatMap((v, row) =>
  knots.map((u) => ({ x: 400 * u + 30 * row, y: row === 2 ? 40 : 400 * v })),
);
const SCENES = {
  perspective: { warp: { mode: 'perspective', corners } },
  bilinear: { warp: { mode: 'bilinear', corners }, crop: { x: 0.1, y: 0.2, width: 0.7, height: 0.6 } },
  'folded mesh': { warp: { mode: 'mesh', us: knots, vs: knots, points: folded }, blend: 'multiply' },
  'tilted puppet': {
    warp: {
      mode: 'puppet',
      base: { mode: 'bilinear', corners },
      pins: [
        { u: 0, v: 0, x: 0, y: 0 },
        { u: 1, v: 0.5, x: 480, y: 100 },
      ],
    },
    tilt: { yaw: 0.6, pitch: -0.3, roll: 0.2, distance: 800 },
  },
};

test('both painters agree on every warp of a translucent picture, with no seam', async ({ board }) => {
  const ramp = png(256, 256, (x, y) => [x, y, 255 - x, 160]);
  const picturesOn = async (each: Board) => {
    const id = await place(each, ramp, { rotation: 0.2, opacity: 0.8 });
    const pictures = [];
    for (const props of Object.values(SCENES)) {
      await each.call('updateElements', [{ id, props }]);
      pictures.push(await look(each));
      await each.call('undo');
    }
    return pictures;
  };
  const ours = await picturesOn(board);
  const references = await withoutWebGL(board, picturesOn);
  Object.keys(SCENES).forEach((name, i) => {
    expect(colorGap(ours[i].at(500, 400), BACKGROUND), name).toBeGreaterThan(30);
    expect(countDifferences(ours[i], references[i], 40, 3), name).toBe(0);
    // The outline alone is some 1,600 pixels long, and seams would add many times that.
    expect(countDifferences(ours[i], references[i], 12), name).toBeLessThan(1200);
  });
});

test('real photos can be warped, and look the same whatever their EXIF orientation', async ({ board }) => {
  const samples = process.env.WARPBOARD_SAMPLES;
  test.skip(!samples, 'WARPBOARD_SAMPLES is not set');
  const pictures = [];
  for (const name of ['Landscape_1.jpg', 'Landscape_5.jpg', 'Landscape_6.jpg', 'coffee.png']) {
    await place(board, readFileSync(join(samples, 'photos', name)));
    await narrowTheTop(board);
    pictures.push(await look(board));
    await board.press('Escape', 'Delete');
  }
  // Each has its own number written in the middle.
  const [five, six, other] = pictures
    .slice(1)
    .map((picture) => countDifferences(pictures[0], picture, 30, 8));
  expect(Math.max(five, six)).toBeLessThan(30);
  expect(other).toBeGreaterThan(800);
});
