import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { Board } from './board';

/** Overwrites one row in storage. */
export function putRow(page: Page, storeName, key, value) {
  return page.evaluate(
    ([storeName, key, value]) =>
      new Promise((resolve) => {
        indexedDB.open('warpboard').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(storeName, 'readwrite');
          transaction.objectStore(storeName).put(value, key);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [storeName, key, value],
  );
}

export function countRows(page: Page, storeName) {
  return page.evaluate(
    (storeName) =>
      new Promise((resolve) => {
        indexedDB.open('warpboard').onsuccess = ({ target: { result: database } }) => {
          database.transaction(storeName).objectStore(storeName).count().onsuccess = ({ target }) =>
            resolve(target.result);
          database.close();
        };
      }),
    storeName,
  );
}

/** A long transaction stands in for a slow disk: no tab can save until `window.isDiskBusy` is cleared in this one. */
export async function stallDisk(page: Page) {
  await page.evaluate(() => {
    indexedDB.open('warpboard').onsuccess = ({ target: { result: database } }) => {
      const blocks = database.transaction('blocks', 'readwrite').objectStore('blocks');
      const keepBusy = () => window.isDiskBusy && void (blocks.count().onsuccess = keepBusy);
      window.isDiskBusy = true;
      keepBusy();
    };
  });
  await page.waitForFunction(() => window.isDiskBusy);
}

/** The app in a browser whose profile is a real folder, which outlasts it. */
export async function launchOnDisk(folder: string, baseURL: string, quotaSize?: number) {
  const context = await chromium.launchPersistentContext(folder, {
    baseURL,
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
  });
  const board = new Board(context.pages()[0]);
  const devtools = await context.newCDPSession(board.page);
  const setQuota = (bytes?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: bytes });
  // First, since the browser remembers for a while how much room there was.
  await setQuota(quotaSize);
  await board.page.addInitScript(() => delete window.showOpenFilePicker);
  await board.open();
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kill = async () => {
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
  return { board, context, kill, setQuota };
}

/** Makes PNG files of noise, which cannot be compressed, as `window.files`. */
export function makeNoise(page: Page, count: number, side: number, padding = 0) {
  return page.evaluate(
    async ([count, side, padding]) => {
      const noise = (length) => {
        const bytes = new Uint8ClampedArray(length);
        for (let at = 0; at < length; at += 65536) crypto.getRandomValues(bytes.subarray(at, at + 65536));
        return bytes;
      };
      const canvas = new OffscreenCanvas(side, side);
      canvas.getContext('2d').putImageData(new ImageData(noise(4 * side * side), side), 0, 0);
      const png = await canvas.convertToBlob();
      window.files = Array.from(
        { length: count },
        (_, i) => new File([png, noise(padding + 16)], `${i}.png`),
      );
    },
    [count, side, padding],
  );
}
