import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, near, test, type Board, type Spot } from './support/board';
import { deliver, file, png, quarters } from './support/photo-files';
import { countDifferences } from './support/pictures';
import { DEGREE } from './support/shapes';

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const stickersOf = async (board: Board) => (await board.elements()).filter(({ type }) => type === 'sticker');

async function findSticker(board: Board, query: string) {
  await board.button('Stickers').click();
  await board.page.keyboard.type(query);
  return board.page.getByRole('dialog', { name: 'Stickers' }).getByRole('button').first();
}

async function dragSticker(board: Board, query: string, to: Spot) {
  const { x, y } = centreOf(await (await findSticker(board, query)).boundingBox());
  await board.drag([x, y], to);
  return (await stickersOf(board)).at(-1);
}

async function placePhoto(board: Board, picture: Buffer, box) {
  await deliver(board.page, 'drop', [file('photo', picture)]);
  const [id] = await board.selectedIds();
  await board.call('updateElements', [{ id, ...box }]);
  return id;
}

function modelRequests(board: Board) {
  const urls: string[] = [];
  board.page
    .context()
    .on('request', (request) => /\.(bin|wasm)\b/.test(request.url()) && urls.push(request.url()));
  return urls;
}

test('the picker searches, and a sticker on empty ground needs no model', async ({ board }) => {
  const requests = modelRequests(board);
  const empty = await board.pixels({ x: 580, y: 340, width: 120, height: 120 });
  await board.press('s');
  await board.page.keyboard.type('qqqq');
  await expect(board.page.getByText('Nothing matches “qqqq”.')).toBeVisible();
  await board.press('Escape');

  await expect(await findSticker(board, 'Rocket')).toHaveAccessibleName(/rocket/i);
  await board.press('Enter');
  const [sticker] = await stickersOf(board);
  expect([centreOf(sticker), sticker.props.pin]).toEqual([near({ x: 640, y: 400 }), undefined]);
  const [x, y] = await board.handle('right');
  await board.drag([x, y], [x + 56, y]);
  expect(await board.element(sticker.id)).toEqual(near({ width: 168, height: 168 }));

  await board.reload();
  expect(
    countDifferences(empty, await board.pixels({ x: 580, y: 340, width: 120, height: 120 }), 60),
  ).toBeGreaterThan(3000);
  expect(requests).toEqual([]);
});

test('with no face, a sticker pins to the image, says so, and rides through a warp', async ({ board }) => {
  await placePhoto(board, await quarters(board.page, 'image/png', 400, 400), {
    x: 300,
    y: 60,
    width: 400,
    height: 400,
  });
  const { id } = await dragSticker(board, 'star', [500, 260]);
  await expect(board.page.getByText('No face was found in this picture')).toBeVisible();

  await board.click([350, 420]);
  await board.button('Warp').click();
  await board.drag([300, 60], [400, 60]);
  await board.drag([700, 60], [600, 60]);
  const sticker = await board.element(id);
  expect(centreOf(sticker)).toEqual(near({ x: 500, y: 60 + 400 / 3 }, 0));
  expect(sticker).toEqual(near({ height: sticker.width, skew: 0 }));

  await board.press('Escape');
  await board.click([500, 193]);
  await board.button('Unpin').click();
  await board.drag([350, 420], [150, 420]);
  expect(centreOf(await board.element(id))).toEqual(near(centreOf(sticker)));
});

test('any image can be a sticker, and crops without distortion', async ({ board }) => {
  const host = await placePhoto(
    board,
    png(8, 8, () => [200, 200, 200, 255]),
    { x: 300, y: 100, width: 400, height: 400, props: { faces: [] } },
  );
  const id = await placePhoto(board, await quarters(board.page, 'image/png'), {
    x: 400,
    y: 200,
    width: 96,
    height: 64,
  });
  await board.button('Use as a sticker').click();
  await board.button('Crop').click();
  await board.drag([496, 232], [448, 232]);
  await board.press('Enter');
  await board.drag([650, 450], [750, 450]);
  expect(await board.element(id)).toEqual(near({ type: 'sticker', x: 500, y: 200, width: 48, height: 64 }));
  expect((await board.element(id)).props.pin.host).toBe(host);
  expect((await board.pixels()).at(540, 210)).toEqual([255, 0, 0]);
});

test('a model that fails to load is reported, and the sticker still pins to the image', async ({ board }) => {
  await board.page.context().route(/\.(bin|wasm)\b/, (route) => route.abort());
  const host = await placePhoto(board, await quarters(board.page, 'image/png'), {
    x: 300,
    y: 60,
    width: 400,
    height: 400,
  });
  const sticker = await dragSticker(board, 'star', [500, 260]);
  await expect(board.page.getByRole('alert')).toContainText('Faces could not be looked for');
  expect(sticker.props.pin.host).toBe(host);
  board.problems.length = 0;
});

test.describe('on the sample face', () => {
  const samples = process.env.WARPBOARD_SAMPLES;
  test.skip(!samples, 'WARPBOARD_SAMPLES is not set');
  const portrait = () => readFileSync(join(samples, 'photos/face.png'));
  const BOX = { x: 300, y: 40, width: 512, height: 512 };
  /** Between the eyes, in the sample's 512 x 512 pixels. */
  const EYES = { x: 224, y: 102 };

  /** The sample, turned about its eyes and scaled, in each cell of a grid. */
  async function variant(board: Board, { turn = 0, scale = 1, columns = 1, rows = 1 }) {
    const url = await board.page.evaluate(
      async (options) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(options.bytes)]));
        const canvas = Object.assign(document.createElement('canvas'), {
          width: 400 * options.columns,
          height: 400 * options.rows,
        });
        const context = canvas.getContext('2d');
        for (let cell = 0; cell < options.columns * options.rows; cell++) {
          context.save();
          context.translate(
            400 * (cell % options.columns) + 200,
            400 * Math.floor(cell / options.columns) + 200,
          );
          context.rect(-200, -200, 400, 400);
          context.clip();
          context.beginPath();
          context.rotate(options.turn);
          context.scale(options.scale, options.scale);
          context.drawImage(picture, -options.eyes.x, -options.eyes.y);
          context.restore();
        }
        return canvas.toDataURL();
      },
      { bytes: [...portrait()], eyes: EYES, turn, scale, columns, rows },
    );
    return Buffer.from(url.split(',')[1], 'base64');
  }

  /** Glasses are centred a little below the point between the eyes. */
  function expectWorn(sticker, eyes, scale: number, turn: number) {
    const { x, y } = centreOf(sticker);
    expect(Math.hypot(x - eyes.x, y - eyes.y) / scale).toBeLessThan(10);
    expect(sticker.width / scale).toBeGreaterThan(80);
    expect(sticker.width / scale).toBeLessThan(120);
    expect(Math.abs(sticker.rotation - turn)).toBeLessThan(10 * DEGREE);
    expect(sticker.props.tilt).toEqual(
      expect.objectContaining({ yaw: expect.any(Number), pitch: expect.any(Number) }),
    );
  }

  test('glasses snap to the eyes in one undo step, and reopening needs no model', async ({ board }) => {
    const requests = modelRequests(board);
    await placePhoto(board, portrait(), BOX);
    const eyes = { x: BOX.x + EYES.x, y: BOX.y + EYES.y };
    expectWorn(await dragSticker(board, 'glasses', [eyes.x + 15, eyes.y + 40]), eyes, 1, 0);
    expect(requests.length).toBeGreaterThan(0);
    await board.press('ControlOrMeta+z');
    expect(await stickersOf(board)).toEqual([]);
    await board.press('ControlOrMeta+Shift+z');

    await board.reload();
    requests.length = 0;
    expectWorn((await stickersOf(board))[0], eyes, 1, 0);
    await board.click([700, 500]);
    await (await findSticker(board, 'top hat')).click();
    await board.idle();
    const hat = (await stickersOf(board))[1];
    expect(hat.props.pin.face).toBe(0);
    expect(centreOf(hat).y).toBeLessThan(eyes.y - 40);
    expect(requests).toEqual([]);
  });

  test('replacing the photo moves the stickers to the new face, turned and scaled', async ({ board }) => {
    await placePhoto(board, portrait(), { ...BOX, width: 400, height: 400 });
    await (await findSticker(board, 'glasses')).click();
    await board.idle();
    const replace = async (buffer: Buffer) => {
      await board.click([310, 430]);
      const chooser = board.page.waitForEvent('filechooser');
      await board.button('Replace photo').click();
      const [before] = await board.elements();
      await (await chooser).setFiles(file('next.png', buffer));
      await expect
        .poll(async () => (await board.elements())[0].props.asset, { timeout: 90_000 })
        .not.toBe(before.props.asset);
      return (await stickersOf(board))[0];
    };
    for (const [turn, scale] of [
      [35 * DEGREE, 1.6],
      [-90 * DEGREE, 0.7],
    ]) {
      expectWorn(await replace(await variant(board, { turn, scale })), { x: 500, y: 240 }, scale, turn);
    }
    expect((await replace(await quarters(board.page, 'image/png', 400, 400))).props.pin.face).toBeUndefined();
    await expect(board.page.getByText('No face was found in the new photo')).toBeVisible();
    expectWorn(await replace(await variant(board, {})), { x: 500, y: 240 }, 1, 0);
  });

  test('"Add to every face" serves a group photo', async ({ board }) => {
    await placePhoto(board, await variant(board, { columns: 3, rows: 2 }), {
      x: 200,
      y: 60,
      width: 600,
      height: 400,
    });
    await dragSticker(board, 'glasses', [500, 170]);
    await board.button('Add to every face').click();
    await board.idle();
    const stickers = await stickersOf(board);
    const cells = stickers
      .map(centreOf)
      .map(({ x, y }) => Math.floor((x - 200) / 200) + 3 * Math.floor((y - 60) / 200));
    expect(cells.toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 5]);
    stickers.forEach((sticker, i) =>
      expectWorn(sticker, { x: 300 + 200 * (cells[i] % 3), y: cells[i] < 3 ? 160 : 360 }, 0.5, 0),
    );
  });
});
