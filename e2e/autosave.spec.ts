import { expect, near, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';

/** Overwrites one entry in the stored board. */
function store(page, storeName, key, value) {
  return page.evaluate(
    ([storeName, key, value]) =>
      new Promise((resolve) => {
        indexedDB.open('warpboard/default').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(storeName, 'readwrite');
          transaction.objectStore(storeName).put(value, key);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [storeName, key, value],
  );
}

/** Until `window.isStorageFull` is cleared, every write to IndexedDB fails. */
function fillStorage(page) {
  return page.evaluate(() => {
    window.isStorageFull = true;
    IDBObjectStore.prototype.put = new Proxy(Reflect.get(IDBObjectStore.prototype, 'put'), {
      apply(...call) {
        if (window.isStorageFull) throw new DOMException('Full', 'QuotaExceededError');
        return Reflect.apply(...call);
      },
    });
  });
}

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
  await page.evaluate(() => {
    // A long transaction stands in for a slow disk, so that the save cannot win the race.
    indexedDB.open('warpboard/default').onsuccess = ({ target: { result: database } }) => {
      const blocks = database.transaction('blocks', 'readwrite').objectStore('blocks');
      const keepBusy = () => void (blocks.count().onsuccess = keepBusy);
      keepBusy();
      window.isDiskBusy = true;
    };
  });
  await page.waitForFunction(() => window.isDiskBusy);
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() =>
    addEventListener('beforeunload', () => window.editor.viewport.translate(30, 40), true),
  );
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
        if (store.name === 'blocks') window.writtenRecords += JSON.parse(value).length;
        return put.call(store, value, key);
      },
    });
  });
  await board.drag([250, 250], [350, 250], { release: false });
  expect(await page.evaluate(() => window.writtenRecords)).toBe(0);
  await board.release();
  const written = await page.evaluate(() => window.writtenRecords);
  expect(written).toBeGreaterThan(0);
  expect(written).toBeLessThanOrEqual(256);
});

test('a failed save is shown until a retry succeeds', async ({ board, page }) => {
  await fillStorage(page);
  await board.create([box(200, 200)]);
  await expect(page.getByRole('alert')).toHaveText(
    "Your changes are not being saved. The browser's storage is full.",
  );
  await page.evaluate(() => (window.isStorageFull = false));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await board.reload();
  expect(await board.elements()).toEqual([near({ x: 200 })]);
});

test('damage in storage is reported, and the rest opens and saves', async ({ board, page }) => {
  await board.create([box(200, 200)]);
  await store(page, 'blocks', 'bad-record', '[{"id":"bad-record00"}]');
  await store(page, 'blocks', 'cut-short', '[{"id":');
  await store(page, 'settings', 'camera', { x: NaN });
  await board.reload();
  await expect(page.getByRole('alert')).toHaveText(/Part of the stored board is damaged/);
  await board.button('Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await board.drag([250, 250], [350, 250]);
  await board.reload();
  expect(await board.elements()).toEqual([near({ x: 300 })]);
});
