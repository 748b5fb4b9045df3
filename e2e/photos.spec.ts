import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expect, near, test, type Board } from './support/board';
import { deliver, file, fixture, png, quarters, QUARTERS, svg, withOrientation } from './support/photo-files';

const [RED, GREEN, BLUE] = QUARTERS as [number[], number[], number[]];
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const MIDDLE = { x: 540, y: 350, width: 200, height: 100 };
const SVG_QUARTERS = QUARTERS.map(
  (color, i) =>
    `<rect x="${(i % 2) * 48}" y="${(i >> 1) * 32}" width="48" height="32" fill="rgb(${color.join()})"/>`,
).join('\n');

const difference = (a: number[], b: number[]): number =>
  Math.max(...a.map((value, i) => Math.abs(value - b[i]!)));
const sha256 = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** For each picture, which of the test colours each of its quarters shows, such as '0123'. */
async function quartersShown(board: Board): Promise<string[]> {
  await board.call('clearSelection');
  const spots = await board.page.evaluate(() =>
    window.editor
      .getAllElementIds()
      .filter((id) => window.editor.getElement(id).type === 'image')
      .map((id) => {
        const { x, y, width, height } = window.editor.getElementBounds(id);
        return [0, 1, 2, 3].map((i) =>
          window.editor.viewport.getGlobalPoint({
            x: x + width * (0.25 + (i % 2) / 2),
            y: y + height * (0.25 + (i >> 1) / 2),
          }),
        );
      }),
  );
  const { at } = await board.pixels();
  return spots.map((four) =>
    four.map(({ x, y }) => QUARTERS.findIndex((color) => difference(color, at(x, y)) < 60)).join(''),
  );
}

/** Puts a world point in the middle of the window. */
const lookAt = (board: Board, x: number, y: number, zoom: number) =>
  board.setCamera({ x: 640 - x * zoom, y: 400 - y * zoom, zoom });

/** Records the jobs that are sent to workers, in `window.jobs`. */
function recordJobs(): void {
  window.jobs = [];
  window.Worker = class extends Worker {
    override postMessage(message: { job: string }): void {
      window.jobs.push(message.job);
      super.postMessage(message);
    }
  };
}
const jobsOf = (page: Page): Promise<string[]> => page.evaluate(() => window.jobs);

test.beforeEach(({ page }) => page.addInitScript(recordJobs));

test('every format is known by its content, lands in a grid as one step, and survives a reload', async ({
  board,
  page,
}) => {
  const contents = [
    await quarters(page, 'image/png'),
    await quarters(page, 'image/jpeg'),
    await quarters(page, 'image/webp'),
    fixture('quarters.avif'),
    fixture('quarters.gif'),
    svg('width="96" height="64"', SVG_QUARTERS),
  ];
  await deliver(
    page,
    'drop',
    contents.map((content) => file('wrong.heic', content, 'text/plain')),
    [600, 300],
  );
  const ids = await board.selectedIds();
  const [first, last] = [
    await board.call('getElementBounds', ids[0]),
    await board.call('getElementBounds', ids[5]),
  ];
  const centre = await page.evaluate(() => window.editor.viewport.getLocalPoint({ x: 600, y: 300 }));
  expect(first).toEqual(near({ width: 96, height: 64 }));
  expect({ x: (first.x + last.x + last.width) / 2, y: (first.y + last.y + last.height) / 2 }).toEqual(
    near(centre),
  );
  expect(await quartersShown(board)).toEqual(Array(6).fill('0123'));

  await board.call('undo');
  expect(await board.elements()).toEqual([]);
  await board.call('redo');
  await board.reload();
  expect(await quartersShown(board)).toEqual(Array(6).fill('0123'));
  const types = await page.evaluate(() => {
    const { editor } = window;
    const blobs = editor.getAllElementIds().map((id) => editor.assets.get(editor.getElement(id).props.asset));
    return Promise.all(blobs.map(async (blob) => (await blob).type));
  });
  expect(types).toEqual(['png', 'jpeg', 'webp', 'avif', 'gif', 'svg+xml'].map((type) => `image/${type}`));
});

test('pasted and picked copies share their bytes, even without crypto.subtle', async ({ board, page }) => {
  // Early, since the browser takes a moment to start intercepting the dialog.
  const chooser = page.waitForEvent('filechooser');
  const withoutSubtle = 'delete Crypto.prototype.subtle;';
  await page.evaluate(withoutSubtle);
  await page.route('**/decoder.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: withoutSubtle + (await response.text()) });
  });
  const photo = file('photo.png', await quarters(page, 'image/png'), 'image/png');
  await deliver(page, 'paste', [photo]);
  expect(await quartersShown(board)).toEqual(['0123']);
  expect(await page.workers()[0]!.evaluate(() => 'subtle' in crypto)).toBe(false);

  await page.keyboard.press('i');
  await (await chooser).setFiles([photo]);
  await expect.poll(() => board.elements()).toHaveLength(2);
  const hash = sha256(photo.buffer);
  expect((await board.elements()).map(({ props }) => props.asset)).toEqual([hash, hash]);
  const stored = await page.evaluate(
    async (hash) => [...new Uint8Array(await (await window.editor.assets.get(hash)).arrayBuffer())],
    hash,
  );
  expect(Buffer.from(stored)).toEqual(photo.buffer);
  expect(await page.evaluate(() => window.editor.assets.add(new Blob(['abc'])))).toBe(
    sha256(Buffer.from('abc')),
  );
});

test('all eight EXIF orientations are upright, decoded reduced or in full, and once', async ({
  board,
  page,
}) => {
  const upright = ['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'];
  const jpeg = await quarters(page, 'image/jpeg', 640, 480);
  await deliver(
    page,
    'drop',
    upright.map((_, i) => file(`${i}.jpg`, withOrientation(jpeg, i + 1))),
  );
  expect(await quartersShown(board)).toEqual(upright);
  expect(await jobsOf(page)).toEqual(Array(8).fill('read'));
  const pictures = (await board.elements()).map(({ props }) => props);
  expect(pictures.map(({ pixels }) => pixels.width)).toEqual([640, 640, 640, 640, 480, 480, 480, 480]);

  await board.reload();
  const inFull = await page.evaluate(async ({ asset, pixels }) => {
    const bitmap = await window.editor.getPictureBitmap(asset, pixels, 600);
    const context = new OffscreenCanvas(2, 2).getContext('2d')!;
    context.drawImage(bitmap, 0, 0, 2, 2);
    return {
      size: [bitmap.width, bitmap.height],
      topLeft: Array.from(context.getImageData(0, 0, 1, 1).data.subarray(0, 3)),
    };
  }, pictures[5]);
  expect(inFull.size).toEqual([450, 600]);
  expect(difference(inFull.topLeft, BLUE)).toBeLessThan(20);
  expect(await quartersShown(board)).toEqual(upright);
});

test('a board reopens from its thumbnails, and without them too', async ({ board, page }) => {
  await deliver(page, 'drop', [file('a.jpg', await quarters(page, 'image/jpeg', 800, 600))]);
  const [id] = await board.selectedIds();
  await board.call('updateElements', [{ id, width: 200, height: 150 }]);
  // Alone, it would fill the minimap and be wanted in more detail.
  await board.create([{ type: 'line', x: 5000, width: 10 }]);
  await board.reload();
  expect(await quartersShown(board)).toEqual(['0123']);
  expect(await jobsOf(page)).toEqual([]);

  // A later version makes the database impossible to open.
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('warpboard-thumbnails', 99).onsuccess = resolve)),
  );
  await board.reload();
  expect(await quartersShown(board)).toEqual(['0123']);
  expect(await jobsOf(page)).toEqual(['cut']);
});

test('transparency leaves no dark fringe at any zoom', async ({ board, page }) => {
  await board.create([
    { type: 'rectangle', x: -5000, y: -5000, width: 1e4, height: 1e4, props: { fill: '#ffffff' } },
  ]);
  const stripes = png(600, 400, (x) => (x % 14 < 7 ? [255, 0, 0, 255] : [0, 0, 0, 0]));
  await deliver(page, 'drop', [file('stripes.png', stripes)]);
  await board.call('clearSelection');
  for (const zoom of [0.3, 5]) {
    await lookAt(board, 640, 400, zoom);
    const { at, width } = await board.pixels(MIDDLE);
    const row = Array.from({ length: width }, (_, x) => at(x, 50));
    expect(Math.min(...row.map(([red]) => red!))).toBeGreaterThan(250);
    expect(Math.min(...row.slice(50, 150).map(([, green]) => green!))).toBeLessThan(60);
    expect(Math.max(...row.slice(50, 150).map(([, green]) => green!))).toBeGreaterThan(200);
  }
});

test('a 30,000 pixel panorama keeps one-pixel detail and shows no seams', async ({ board, page }) => {
  const panorama = png(30_000, 40, (x, y) => (y < 20 ? [0, 0, 255, 128] : [...(x % 2 ? WHITE : BLACK), 255]));
  await deliver(page, 'drop', [file('panorama.png', panorama)]);
  const [id] = await board.selectedIds();
  await board.call('updateElements', [{ id, x: 0, y: 0, width: 30_000, height: 40 }]);
  await board.call('clearSelection');
  await board.reload();
  for (const zoom of [0.43, 3.3, 1]) {
    await lookAt(board, 29_000, 20, zoom);
    const { at } = await board.pixels({ x: 0, y: 350, width: 1000, height: 100 });
    const row = (y: number): number[][] => Array.from({ length: 1000 }, (_, x) => at(x, y));
    const tint = row(50 - 10 * zoom);
    expect(tint[0]![0]).toBeLessThan(140);
    expect(Math.max(...tint.map((color) => difference(color, tint[0]!)))).toBeLessThan(3);
    if (zoom === 1)
      expect(row(60).filter((color, x) => difference(color, x % 2 ? WHITE : BLACK) > 8)).toEqual([]);
  }
});

test('bad files are named in one message while the others load', async ({ board, page }) => {
  const good = await quarters(page, 'image/png');
  const half = (bytes: Buffer): Buffer => bytes.subarray(0, bytes.length * 0.75);
  const vast = Buffer.from(good);
  vast.writeUInt32BE(30_000, 16);
  vast.writeUInt32BE(30_000, 20);
  await deliver(page, 'drop', [
    file('phone.jpg', fixture('quarters.heic')),
    file('empty.png', ''),
    file('cut.png', half(good)),
    file('cut.jpg', half(await quarters(page, 'image/jpeg', 640, 480))),
    file('cut.svg', half(Buffer.from(svg('', SVG_QUARTERS)))),
    file('cut.webp', half(await quarters(page, 'image/webp'))),
    file('cut.avif', half(fixture('quarters.avif'))),
    file('cut.gif', half(fixture('quarters.gif'))),
    file('good.png', good),
    file('vast.png', vast),
    file('notes.png', 'Buy milk'),
    file('page.html', `<!doctype html><p>${svg('', '')}`),
  ]);
  expect(await page.getByRole('alert').getByRole('paragraph').allTextContents()).toEqual([
    '11 files could not be added. “phone.jpg”: HEIC is not supported, so convert to JPEG first. “empty.png”: empty. ' +
      '“cut.png”, “cut.jpg”, “cut.svg” and 3 more: damaged or cut short. “vast.png”: over the limit of 400 megapixels. ' +
      '“notes.png” and “page.html”: not a PNG, JPEG, WebP, AVIF, GIF or SVG picture.',
  ]);
  expect(await quartersShown(board)).toEqual(['0123']);
  await expect(page.evaluate(() => window.editor.readPicture(new File([], 'a.png')))).rejects.toThrow(
    '“a.png” could not be added: empty.',
  );
});

test('progress shows while files are read, and a missing file does not keep the board busy', async ({
  board,
  page,
}) => {
  const worker = page.waitForRequest('**/decoder.worker*');
  let letThrough = (): void => undefined;
  const gate = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/decoder.worker*', (route) => gate.then(() => route.continue()));
  const photo = file('a.gif', fixture('quarters.gif'));
  const dropped = deliver(page, 'drop', [photo, photo]);
  await worker;
  await expect(page.getByRole('progressbar', { name: 'Adding 2 pictures' })).toBeVisible();
  letThrough();
  await dropped;
  await expect(page.getByRole('progressbar')).toBeHidden();

  const late = svg('width="96" height="64"', SVG_QUARTERS);
  const props = { asset: sha256(Buffer.from(late)), pixels: { width: 96, height: 64 } };
  await board.create([{ type: 'image', x: 400, y: 500, width: 96, height: 64, props }]);
  await page.evaluate((text) => window.editor.assets.add(new Blob([text])), late);
  expect(await quartersShown(board)).toEqual(['0123', '0123', '0123']);
});

test('SVG is read however it is written, and lands at its natural size', async ({ board, page }) => {
  const plain = svg('viewBox="0 0 96 64"', SVG_QUARTERS);
  const html =
    '<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>';
  const variants = [
    plain,
    `\ufeff<?xml version="1.0"?>\n<!-- ${'long '.repeat(500)} -->\n${plain}`.replaceAll('\n', '\r\n'),
    Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${plain}`, 'utf16le'),
    `<!DOCTYPE svg [<!ENTITY box "0 0 96 64">]>${svg('width="100%" viewBox="&box;"', SVG_QUARTERS)}`,
    `\n <svg width="1in" height="48pt">${SVG_QUARTERS}</svg>`,
    svg('width="96" height="64"', SVG_QUARTERS + html),
  ];
  await deliver(
    page,
    'drop',
    variants.map((content) => file('a.svg', content)),
  );
  expect(await board.elements()).toEqual(variants.map(() => near({ width: 96, height: 64 })));
  expect(await quartersShown(board)).toEqual(variants.map(() => '0123'));
});

test('SVG stays sharp at the greatest zoom, also after a reload', async ({ board, page }) => {
  await deliver(page, 'drop', [file('a.svg', svg('viewBox="0 0 96 64" width="480.5"', SVG_QUARTERS))]);
  await board.call('clearSelection');
  await lookAt(board, 640, 300, 256);
  await board.reload();
  const { at } = await board.pixels(MIDDLE);
  expect([at(97, 50), at(102, 50)]).toEqual([RED, GREEN]);
});

test('SVG runs no script and fetches nothing', async ({ board, page }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.end();
  }).listen(0, 'localhost');
  await once(server, 'listening');
  const mock = `http://localhost:${(server.address() as AddressInfo).port}`;
  const paintBlack = "document.querySelector('rect').setAttribute('fill', 'black')";
  const nosy = svg(
    `width="96" height="64" onload="${paintBlack}; fetch('${mock}/onload')"`,
    `<style>@import url(${mock}/import); @font-face { font-family: f; src: url(${mock}/font) }</style>
    <image href="${mock}/image" width="1" height="1" onerror="fetch('${mock}/onerror')"/>
    <use href="${mock}/use#a"/><text font-family="f">a</text>
    <foreignObject width="1" height="1"><iframe xmlns="http://www.w3.org/1999/xhtml" src="${mock}/frame"/></foreignObject>
    ${SVG_QUARTERS}<script>${paintBlack}; fetch('${mock}/script')</script><script href="${mock}/external"/>`,
  );
  try {
    await deliver(page, 'drop', [file('nosy.svg', `<?xml-stylesheet href="${mock}/sheet"?>${nosy}`)]);
    expect(await quartersShown(board)).toEqual(['0123']);
    // The mock does hear from the page when it is asked to.
    await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).then(() => undefined), `${mock}/control`);
    expect(requests).toEqual(['/control']);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test.describe('real photos', () => {
  const samples = process.env.WARPBOARD_SAMPLES;
  test.skip(!samples, 'WARPBOARD_SAMPLES is not set');

  test('one picture stored in three orientations looks the same', async ({ board, page }) => {
    const shots: Buffer[] = [];
    for (const name of ['Landscape_1.jpg', 'Landscape_5.jpg', 'Landscape_6.jpg']) {
      await deliver(page, 'drop', [file(name, readFileSync(`${samples}/photos/${name}`))]);
      shots.push((await board.pixels({ x: 340, y: 200, width: 600, height: 400 })).data);
    }
    for (const shot of shots.slice(1)) {
      const total = shot.reduce((sum, value, i) => sum + Math.abs(value - shots[0]![i]!), 0);
      expect(total / shot.length).toBeLessThan(5);
    }
  });
});
