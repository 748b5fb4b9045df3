import { Board, expect, near, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';
import { launchOnDisk, makeNoise, putRow, stallDisk } from './support/storage';

const saveState = (page) => page.locator('.wb-save-state');

test('a reload finds the board and the camera as they were', async ({ board, page }) => {
  await board.create([box(200, 200), box(400, 200, 100, 50, { rotation: 1 }), box(600, 200)]);
  await board.click([650, 250]);
  await board.press('Backspace', 'Control+a', 'Control+g', 't');
  await board.click([300, 500]);
  await page.keyboard.type('Still typing');
  await turnWheel(board, [400, 300], [0, -100], 'Control');
  const before = [await board.elements(), await board.camera()];
  await board.reload();
  expect([await board.elements(), await board.camera()]).toEqual(before);
  await expect(board.button('Undo')).toBeDisabled();
});

test('an edit made in the instant before a reload is kept, without a prompt', async ({ board, page }) => {
  const prompts = [];
  page.on('dialog', (dialog) => {
    prompts.push(dialog.type());
    void dialog.accept();
  });
  await board.create([box(200, 200), box(400, 200)]);
  await board.click([250, 250]);
  await stallDisk(page);
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('ArrowRight');
  await expect(saveState(page)).toHaveAccessibleName('Saving…');
  await page.evaluate(() => window.editor.viewport.translate(30, 40));
  for (let reloads = 0; reloads < 2; reloads++) {
    await board.reload();
    expect(await board.elements()).toEqual([near({ x: 401 })]);
    expect(await board.camera()).toEqual({ x: 30, y: 40, zoom: 1 });
  }
  expect(prompts).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('moving one element of thousands writes little, and only on release', async ({ board, page }) => {
  await board.create([box(200, 200), ...Array.from({ length: 3000 }, (_, i) => box(2000 + 10 * i, 0))]);
  await page.evaluate(() => {
    window.writtenRecords = 0;
    IDBObjectStore.prototype.put = new Proxy(Reflect.get(IDBObjectStore.prototype, 'put'), {
      apply(put, store, [value, key]) {
        if (store.name === 'blocks') window.writtenRecords += value.ids.length;
        return put.call(store, value, key);
      },
    });
  });
  await board.drag([250, 250], [350, 250], { release: false });
  expect(await page.evaluate(() => window.writtenRecords)).toBe(0);
  await board.release();
  const written = await page.evaluate(() => window.writtenRecords);
  expect(written).toBeGreaterThan(0);
  expect(written).toBeLessThanOrEqual(128);
});

test('damage in storage is reported, and the rest opens and saves', async ({ board, page }) => {
  const [id] = await board.create([box(200, 200)]);
  const sound = JSON.stringify({
    ...(await page.evaluate((id) => window.editor.store.get(id), id)),
    id: 'cut00',
  });
  await putRow(page, 'blocks', ['home', 'bad'], { revision: 1, ids: ['bad00'], json: '[{"id":"bad00"}]' });
  await putRow(page, 'blocks', ['home', 'cut'], {
    revision: 1,
    ids: ['cut00', 'cut01'],
    json: `[${sound},\n{"id":`,
  });
  await putRow(page, 'extras', ['home', 'camera'], { x: NaN });
  await board.reload();
  await expect(page.getByRole('alert')).toHaveText(/Part of the stored board is damaged/);
  await board.drag([250, 250], [350, 250]);
  await board.reload();
  expect((await board.elements()).map(({ x }) => x).sort((a, b) => a - b)).toEqual([200, 300]);
});

test('an element that cannot be drawn shows as a box, and the rest of the board works', async ({
  board,
  page,
}) => {
  const fields = { order: 'a0', width: 100, height: 100 };
  const records = [
    { type: 'text', props: { text: 7 } },
    { type: 'sticker', props: { pin: { host: 'odd00' }, crop: null } },
    { type: 'pen', props: { points: null } },
    { type: 'rectangle', props: { fill: { toString: 1 }, strokeWidth: 'wide' } },
  ].map((record, i) => ({
    ...record,
    ...fields,
    id: `odd0${i}`,
    localTransform: [1, 0, 0, 1, 200 + 150 * i, 200],
  }));
  await board.create([box(200, 400, 100, 100, { props: { fill: 'red' } })]);
  await putRow(page, 'blocks', ['home', 'odd'], {
    revision: 1,
    ids: records.map(({ id }) => id),
    json: JSON.stringify(records),
  });
  await board.reload();
  await board.drag([250, 450], [450, 450]);
  expect((await board.pixels()).at(450, 450)).toEqual([255, 0, 0]);
  for (const [i, { id }] of records.entries())
    expect(await board.call('hitTest', { x: 250 + 150 * i, y: 250 })).toBe(id);
});

test('two tabs see each other’s edits, and neither overwrites the other', async ({
  board,
  page,
  context,
}) => {
  const [id, doomed] = await board.create([box(200, 200), box(600, 200)]);
  const other = new Board(await context.newPage());
  await other.open();
  await other.drag([250, 250], [250, 450]);
  await expect.poll(async () => (await board.element(id)).y).toBe(400);

  // Each now edits the same element without having seen the other do so.
  await stallDisk(page);
  await page.evaluate(
    ([id, doomed]) => {
      window.editor.updateElements([{ id, x: 300 }]);
      window.editor.deleteElements([doomed]);
    },
    [id, doomed],
  );
  await other.page.evaluate((id) => {
    window.editor.updateElements([{ id, props: { fill: 'teal' } }]);
    window.editor.createElements([{ type: 'ellipse', width: 5, height: 5 }]);
  }, id);
  await page.evaluate(() => (window.isDiskBusy = false));
  const both = [{ x: 300, y: 400, props: { fill: 'teal' } }, { type: 'ellipse' }];
  for (const tab of [board, other]) await expect.poll(() => tab.elements()).toMatchObject(both);

  await board.press('Control+z', 'Control+z');
  await expect.poll(() => other.element(id)).toMatchObject({ x: 200, y: 400, props: { fill: 'teal' } });
  const elements = await board.elements();
  await other.reload();
  expect(await other.elements()).toEqual(elements);
  expect(other.problems).toEqual([]);
});

test('a killed browser leaves a whole board, with every edit that was shown as saved', async ({
  baseURL,
}, testInfo) => {
  let shownAsSaved = 0;
  for (let round = 0; round < 3; round++) {
    const { board, kill } = await launchOnDisk(testInfo.outputPath('profile'), baseURL);
    if (round === 0) await board.create(Array.from({ length: 1500 }, (_, i) => box(0, 2000 + i)));
    const places = await board.page.evaluate(() =>
      window.editor.getAllElementIds().map((id) => window.editor.getElement(id).x),
    );
    // Every edit moves all of them, across a dozen blocks.
    expect(places).toEqual(Array(1500).fill(places[0]));
    expect(places[0]).toBeGreaterThanOrEqual(shownAsSaved);

    await board.press('Control+a');
    await board.page.keyboard.press('ArrowRight');
    await board.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(saveState(board.page)).toHaveAccessibleName('Saved in this browser');
    shownAsSaved = places[0] + 1;
    for (let presses = 0; presses < 2 * round + 1; presses++) await board.page.keyboard.press('ArrowRight');
    await kill();
  }
  expect(shownAsSaved).toBeGreaterThanOrEqual(3);
});

test('with a full quota the last good save stays, and the app says so until there is room', async ({
  baseURL,
}, testInfo) => {
  const { board, context, setQuota } = await launchOnDisk(testInfo.outputPath('profile'), baseURL, 3e6);
  const { page } = board;
  await board.create([box(200, 200)]);
  await makeNoise(page, 1, 64, 6e6);
  await page.evaluate(() => window.editor.insertFiles(window.files));
  await expect(page.getByRole('alert')).toHaveText(
    /Your changes are not being saved. The browser's storage is full./,
  );
  await expect(saveState(page)).toHaveAccessibleName('Not saved');

  const download = page.waitForEvent('download');
  await board.button('Download a copy').click();
  expect((await download).suggestedFilename()).toBe('Board.warpboard');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await page.evaluate(() => localStorage.clear());

  const other = new Board(await context.newPage());
  await other.open();
  expect(await other.elements()).toMatchObject([{ type: 'rectangle' }]);
  await setQuota();
  await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 60_000 });
  await expect.poll(() => other.elements()).toMatchObject([{ type: 'rectangle' }, { type: 'image' }]);
  await context.close();
});

test('without storage the board still works, and is merged into the stored one once that is back', async ({
  board,
  page,
}) => {
  await board.create([box(200, 200)]);
  await page.addInitScript(() => {
    window.isBlocked = !sessionStorage.wasBlocked;
    sessionStorage.wasBlocked = 'yes';
    IDBFactory.prototype.open = new Proxy(Reflect.get(IDBFactory.prototype, 'open'), {
      apply(...call) {
        if (window.isBlocked) throw new DOMException('Denied', 'SecurityError');
        return Reflect.apply(...call);
      },
    });
  });
  await board.reload();
  await expect(page.getByRole('alert')).toHaveText(/The browser's storage cannot be used/);
  await board.create([box(400, 200)]);
  await page.evaluate(() => (window.isBlocked = false));
  await expect(saveState(page)).toHaveAccessibleName('Saved in this browser');
  await board.reload();
  expect(await board.elements()).toHaveLength(2);
});

test('a board of 200 MB survives a reload', async ({ baseURL }, testInfo) => {
  const { board, context } = await launchOnDisk(testInfo.outputPath('profile'), baseURL);
  await makeNoise(board.page, 10, 64, 20e6);
  await board.page.evaluate(() => window.editor.insertFiles(window.files));
  await board.idle();
  await board.reload();
  const files = await board.page.evaluate(async () => {
    const { editor } = window;
    const read = async ({ props }) => {
      const { hash, blob } = await editor.assets.copyAndHash(await editor.assets.get(props.asset));
      return hash === props.asset && blob.size > 20e6;
    };
    return Promise.all([...editor.store.all()].map(read));
  });
  expect(files).toEqual(Array(10).fill(true));
  await context.close();
});
