import { expect, test, type Board } from './support/board';
import { countDifferences, hidePanels, inkOf, withoutWebGL } from './support/pictures';
import { SAMPLER, scatter, seeded } from './support/scenes';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const counts = (window.counts = { frames: 0, draws: 0, indices: 0, renders: 0 });
    // React tells its developer tools of each render, in a production build too.
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => counts.renders++,
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (counts.frames++, request(callback));
    const prototype = WebGL2RenderingContext.prototype;
    const drawElements = Reflect.get(prototype, 'drawElements');
    prototype.drawElements = function (mode, count, ...rest) {
      counts.draws++;
      counts.indices += count;
      drawElements.call(this, mode, count, ...rest);
    };
  }),
);

async function countsDuring(board: Board, work: () => Promise<unknown>) {
  await board.page.evaluate(
    () => void Object.assign(window.counts, { frames: 0, draws: 0, indices: 0, renders: 0 }),
  );
  await work();
  return board.page.evaluate(() => window.counts);
}

/** How the picture was cut into regions may decide a lone pixel at the end of a hairline, and nothing more. */
const expectSame = (a, b) => expect(countDifferences(a, b, 20, 4)).toBe(0);

async function paintedAfresh(board: Board) {
  const selected = await board.selectedIds();
  await board.reload();
  await hidePanels(board);
  await board.call('select', selected);
  return board.pixels();
}

async function crowd(board: Board, count = 6000) {
  await hidePanels(board);
  await board.setCamera({ x: 200, y: 150, zoom: 0.08 });
  return board.create(scatter(count, 2, 10000, 6000));
}

test('an idle board asks for no frames and draws nothing', async ({ board }) => {
  await board.create(SAMPLER);
  const counts = await countsDuring(board, () => board.page.screenshot().then(() => board.page.screenshot()));
  expect(counts).toEqual({ frames: 0, draws: 0, indices: 0, renders: 0 });
});

test('painting is batched, culled, and limited to what changed', async ({ board }) => {
  let ids;
  const whole = await countsDuring(board, async () => (ids = await crowd(board)));
  expect(whole.indices / whole.draws).toBeGreaterThan(50);

  const edit = await countsDuring(board, () => board.call('updateElements', [{ id: ids[0], opacity: 0.3 }]));
  expect(edit.indices).toBeGreaterThan(0);
  expect(edit.indices).toBeLessThan(whole.indices / 20);

  const pan = await countsDuring(board, () => board.setCamera({ x: 180, y: 140, zoom: 0.08 }));
  expect(pan.indices).toBeLessThan(whole.indices / 100);

  const closeUp = await countsDuring(board, () => board.setCamera({ x: -2e4, y: -2e4, zoom: 4 }));
  expect(closeUp.indices).toBeLessThan(whole.indices / 10);
});

test('the board comes back whole after a lost WebGL context', async ({ board }) => {
  await hidePanels(board);
  const [id] = await board.create(SAMPLER);
  const before = await board.pixels();
  await board.call('updateElements', [{ id, x: 600, y: 600 }]);
  await board.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
    extension.loseContext();
    await event('webglcontextlost');
    window.editor.undo();
    await window.editor.whenIdle();
    extension.restoreContext();
    await event('webglcontextrestored');
  });
  expect(inkOf(before)).toBeGreaterThan(1000);
  expectSame(await board.pixels(), before);
});

const GESTURES = {
  moving: (board) => board.drag([400, 300], [530, 370], { release: false }),
  copying: (board) => board.drag([400, 300], [530, 370], { release: false, keys: ['Alt'] }),
  turning: async (board) => board.drag(await board.handle('rotate'), [700, 200], { release: false }),
  stretching: async (board) => board.drag(await board.handle('right'), [900, 400], { release: false }),
};

for (const [size, count] of Object.entries({ few: 60, thousands: 6000 })) {
  test(`with ${size} of elements, the picture in mid-gesture is the one after release`, async ({ board }) => {
    const ids = await crowd(board, count);
    if (count < 100)
      await board.call(
        'updateElements',
        ids.map((id) => ({ id, width: 2000, height: 1500 })),
      );
    for (const [name, begin] of Object.entries(GESTURES)) {
      await test.step(name, async () => {
        // Every other one, so that the moving elements are interleaved with those that stay.
        await board.call(
          'select',
          ids.filter((_, i) => i % 2 === 0),
        );
        const before = await board.pixels();
        await begin(board);
        const during = await board.pixels();
        await board.release();
        if (name === 'copying')
          await board.call('select', [...ids.filter((_, i) => i % 2 === 0), ...(await board.selectedIds())]);
        expect(countDifferences(before, during, 20, 2)).toBeGreaterThan(500);
        expectSame(during, await board.pixels());
        await board.press('ControlOrMeta+z');
      });
    }
  });
}

test('Escape puts a heavy drag back', async ({ board }) => {
  await crowd(board);
  await board.press('ControlOrMeta+a');
  const before = await board.pixels();
  await GESTURES.moving(board);
  await board.page.mouse.move(600, 420);
  await board.press('Escape');
  await board.release();
  expectSame(await board.pixels(), before);
});

test('the first frame after a jump already shows ground that was never in view', async ({ board }) => {
  await board.setCamera({ x: 0, y: 0, zoom: 2 });
  await board.create(scatter(20000, 3, 16000, 10000));
  const inkedQuarters = await board.page.evaluate(async () => {
    window.editor.viewport.setCamera({ x: 0, y: 0, zoom: 0.08 });
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(1280, 800).getContext('2d');
    context.drawImage(document.querySelector('canvas'), 0, 0);
    return [0, 1, 2, 3].filter((i) => {
      const { data } = context.getImageData(500 + (i % 2) * 660, 300 + (i >> 1) * 380, 100, 100);
      return data.filter((value) => value < 230).length > 3000;
    }).length;
  });
  expect(inkedQuarters).toBe(4);
});

for (const seed of [1, 2, 3]) {
  test(`random edits and camera moves end in the picture that a fresh start and the Canvas painter give (seed ${seed})`, async ({
    board,
  }) => {
    const { mouse, keyboard } = board.page;
    const random = seeded(seed * 7919);
    const spot = () => [100 + 900 * random(), 100 + 550 * random()] as const;
    const drag = async (from, to, button?: 'middle') => {
      await mouse.move(...from);
      await mouse.down({ button });
      await mouse.move(...to, { steps: 3 });
      await mouse.up({ button });
    };
    const edit = () => drag(spot(), spot());
    const pan = () => drag([640, 400], [540 + 200 * random(), 320 + 160 * random()], 'middle');
    const zoom = (factor) =>
      board.page.evaluate((by) => window.editor.viewport.setZoom(window.editor.viewport.zoom * by), factor);
    const keys = [
      'ControlOrMeta+z',
      'ControlOrMeta+g',
      'ControlOrMeta+d',
      'Shift+ArrowDown',
      'Escape',
      'r',
      'p',
      'v',
    ];
    // Nothing waits for the picture to settle, so that steps land on unfinished ones.
    const steps = [
      edit,
      edit,
      pan,
      () => zoom(2 ** (random() - 0.5)),
      () => keyboard.press(keys[Math.floor(random() * keys.length)]),
    ];

    await crowd(board, 3000);
    // From further off, most of them are specks.
    if (seed % 2 === 0) await zoom(0.25);
    // So that undo cannot take the whole crowd away.
    await paintedAfresh(board);
    for (let i = 0; i < 40; i++) await steps[Math.floor(random() * steps.length)]();
    const settled = await board.pixels();
    expect(inkOf(settled)).toBeGreaterThan(100);
    const state = await board.page.evaluate(() => ({
      put: [...window.editor.store.all()],
      ids: window.editor.getSelectedIds(),
    }));
    const camera = await board.camera();
    expectSame(settled, await paintedAfresh(board));
    const reference = await withoutWebGL(board, async (other) => {
      await hidePanels(other);
      await other.call('commit', { put: state.put }, { select: state.ids });
      await other.setCamera(camera);
      return other.pixels();
    });
    expect(countDifferences(settled, reference, 40, 4)).toBe(0);
  });
}

test('a gesture commits once, and renders no panel that it does not change', async ({ board, page }) => {
  const [id] = await board.create([
    { type: 'rectangle', x: 200, y: 200, width: 300, height: 300, props: { fill: 'red' } },
  ]);
  await page.evaluate(() => {
    window.commits = 0;
    window.editor.store.committed.listen(() => window.commits++);
  });
  const rendersIn = async (from, options) => {
    await board.drag(from, [from[0] + 20, from[1]], { ...options, release: false });
    const { renders } = await countsDuring(board, async () => {
      await page.mouse.move(from[0] + 100, from[1] + 50, { steps: 10 });
      await board.idle();
    });
    await board.release();
    return renders;
  };
  expect(await rendersIn([700, 600], { button: 'middle' })).toBe(0);
  expect(await rendersIn([750, 100], {})).toBe(0);
  // The inspector follows the drag.
  const dragRenders = await rendersIn([450, 400], {});
  expect(dragRenders).toBeGreaterThan(0);
  expect(dragRenders).toBeLessThanOrEqual(10);
  expect([await page.evaluate(() => window.commits), (await board.element(id)).x]).toEqual([1, 300]);
});

test('specks are painted as dust, in true stacking order with what is larger', async ({ board }) => {
  const cover = (x, fill) => ({
    type: 'ellipse',
    x,
    y: 2000,
    width: 20_000,
    height: 20_000,
    opacity: 0.8,
    props: { fill },
  });
  const layers = ['red', 'blue', 'green', 'black'].flatMap((fill, i) => [
    ...scatter(3000, i + 1, 40_000, 24_000),
    cover(6000 * i, fill),
  ]);
  const pictureOn = async (tab: Board) => {
    await hidePanels(tab);
    await tab.setCamera({ x: 200, y: 150, zoom: 0.012 });
    await tab.create(layers);
    return tab.pixels();
  };
  expectSame(await pictureOn(board), await withoutWebGL(board, pictureOn));
  await board.call(
    'deleteElements',
    (await board.elements()).filter(({ width }) => width > 10_000).map(({ id }) => id),
  );
  const { indices } = await countsDuring(board, () => board.setCamera({ x: 200, y: 150, zoom: 0.0121 }));
  expect(indices).toBeLessThan(6 * 12_000 * 0.5);
});
