import { createCanvas, loadImage } from '@napi-rs/canvas';
import { Resvg } from '@resvg/resvg-js';
import { Job } from '@warpboard/editor-utils';
import { readBoard } from '@warpboard/formats/import';
import { spawnSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { boardWith, box, frame, words } from '../testing/board';

const hasPoppler = !spawnSync('pdftotext', ['-v']).error;
const pixelAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
const near = (color) => color.map((value) => expect.closeTo(value, -1.5));
const reopened = (editor, bytes, name) => readBoard(new File([bytes], name), editor.types);

/** Stored red on the left and blue on the right. Its EXIF data turns it a quarter clockwise, and has a secret. */
function turnedPhoto() {
  const canvas = createCanvas(200, 100);
  const context = canvas.getContext('2d');
  for (const [i, color] of ['#f00', '#00f'].entries())
    Object.assign(context, { fillStyle: color }).fillRect(100 * i, 0, 100, 100);
  const jpeg = canvas.toBuffer('image/jpeg');
  const exif = Buffer.from(
    'Exif\0\0MM\0*\0\0\0\b\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0SECRET',
    'latin1',
  );
  return new Blob(
    [jpeg.subarray(0, 2), Uint8Array.of(0xff, 0xe1, 0, exif.length + 2), exif, jpeg.subarray(2)],
    { type: 'image/jpeg' },
  );
}

async function boardWithPicture(file, pixels, props = {}) {
  const board = boardWith([]);
  const asset = await board.editor.assets.add(file);
  const ids = board.editor.createElements([
    { type: 'image', x: 0, y: 0, width: 100, height: 80, props: { asset, pixels, ...props } },
  ]);
  return { ...board, ids };
}

test.each([false, true])(
  'a PNG made in tiles has the pixels of one made whole (transparent: %s)',
  async (transparent) => {
    const ellipse = {
      type: 'ellipse',
      x: 1900,
      y: 600,
      width: 700,
      height: 500,
      rotation: 0.3,
      props: { fill: '#08f8', strokeWidth: 9 },
    };
    const content = [box(0, 0), ellipse, words('Across the seam', 1990, 850), box(2800, 1000)];
    const whole = PNG.sync.read(await boardWith(content).exported('png', { transparent }));
    const tiled = PNG.sync.read(await boardWith([...content, box(9000, 0)]).exported('png', { transparent }));
    let worst = 0;
    for (let y = 0; y < whole.height; y++)
      for (let at = 0; at < 4 * whole.width; at++) {
        const [ours, theirs] = [4 * y * whole.width + at, 4 * y * tiled.width + at];
        const weight = at % 4 === 3 ? 1 : whole.data[ours | 3] / 255;
        worst = Math.max(worst, weight * Math.abs(whole.data[ours] - tiled.data[theirs]));
      }
    expect([tiled.width, tiled.height]).toEqual([9134, whole.height]);
    expect(pixelAt(tiled, 5000, 1000)[3]).toBe(transparent ? 0 : 255);
    expect(worst).toBeLessThan(70);
  },
);

test('only the upright, cropped pixels of a photo go out, without its EXIF data', async () => {
  const crop = { x: 0, y: 0, width: 1, height: 0.4 };
  const { exported } = await boardWithPicture(turnedPhoto(), { width: 100, height: 200 }, { crop });
  expect(pixelAt(PNG.sync.read(await exported('png')), 100, 80)).toEqual(near([255, 0, 0, 255]));
  expect((await exported('pdf')).includes('SECRET')).toBe(false);
  for (const format of ['svg', 'excalidraw']) {
    const bytes = Buffer.from(/image\/jpeg;base64,([^"]+)/.exec(await exported(format))[1], 'base64');
    const image = await loadImage(bytes);
    const context = createCanvas(1, 1).getContext('2d');
    context.drawImage(image, 0, 1 - image.height);
    expect([image.width, image.height, bytes.includes('SECRET')]).toEqual([100, 80, false]);
    expect([...context.getImageData(0, 0, 1, 1).data]).toEqual(near([255, 0, 0, 255]));
  }
});

test('an SVG picture is sharp at any scale', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="8"><rect width="5" height="8"/></svg>';
  const { exported } = await boardWithPicture(new Blob([svg], { type: 'image/svg+xml' }), {
    width: 200_000,
    height: 160_000,
  });
  const png = PNG.sync.read(await exported('png', { scale: 5 }));
  expect([pixelAt(png, 328, 200)[0], pixelAt(png, 332, 200)[0]]).toEqual([0, 255]);
});

test('a damaged picture is a grey area and a remark', async () => {
  const { exported, remarks } = await boardWithPicture(new Blob(['not a picture']), {
    width: 10,
    height: 10,
  });
  expect(pixelAt(PNG.sync.read(await exported('png')), 50, 50)[0]).toBeLessThan(250);
  expect(remarks.all).toEqual([{ text: expect.stringContaining('missing or damaged'), count: 1 }]);
});

test('what is hidden, or cut off by a frame, stays behind', async () => {
  const { ids, exported, change } = boardWith([
    frame('', 0, 0),
    words('shown', 9, 9),
    words('concealed', 9, 90),
    words('beyond', 900, 9),
  ]);
  for (const id of ids.slice(1)) change(id, { parent: ids[0] });
  change(ids[2], { hidden: true });
  for (const format of ['svg', 'excalidraw'])
    expect(String(await exported(format)).match(/\b(shown|concealed|beyond)\b/g)).toSatisfy(
      (found) => new Set(found).size === 1 && found[0] === 'shown',
    );
});

test('SVG keeps words as text, and embeds only the fonts that they need', async () => {
  const link = 'https://example.com/?a="1"&b=<2>';
  const { exported } = boardWith([
    words('</text><script>&\x01'),
    words([{ text: 'Привет', link }], 0, 50),
    box(0, 99, { props: { fill: 'red' } }),
  ]);
  const svg = String(await exported('svg'));
  expect(svg).toContain('>&lt;/text&gt;&lt;script&gt;&amp;</text>');
  expect(svg).toContain('href="https://example.com/?a=&quot;1&quot;&amp;b=&lt;2&gt;"');
  expect(svg.match(/@font-face/g)).toHaveLength(2);
  const painted = PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  expect(pixelAt(painted, 70, 150)).toEqual([255, 0, 0, 255]);
});

test('a PDF has a page for each frame, and a last one if anything is outside them', async () => {
  const { editor, exported } = boardWith([frame('B', 500, 0), frame('A', 0, 0)]);
  expect(String(await exported('pdf'))).toMatch(/MediaBox\[0 0 300 225\].*\/Count 2\//s);
  editor.createElements([box(0, 900)]);
  expect(String(await exported('pdf'))).toContain('/Count 3/');
});

test.skipIf(!hasPoppler)('the words of a PDF can be copied out', async () => {
  const lines = ['Office café, Привет', '你好，世界', 'السلام عليكم', 'हिन्दी किताब', '👍🏽 🇯🇵'];
  const input = await boardWith(lines.map((line, i) => words(line, 0, 60 * i))).exported('pdf');
  const { stdout, stderr } = spawnSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' });
  expect(stderr).toBe('');
  for (const line of lines) expect(stdout).toContain(line);
});

test.each(['png', 'svg'])('%s carries the exported elements only when asked', async (format) => {
  const { editor, ids, exported } = boardWith([box(0, 0), box(300, 0)]);
  const [arrow] = editor.createElements([
    { type: 'arrow', props: { start: { target: ids[0] }, end: { target: ids[1] } } },
  ]);
  const { records, remarks } = await reopened(
    editor,
    await exported(format, { ids: [ids[0], arrow], carryBoard: true }),
    `a.${format}`,
  );
  expect(records.map(({ id }) => id)).toEqual([ids[0], arrow]);
  expect(remarks).toEqual([]);
  await expect(reopened(editor, await exported(format), `a.${format}`)).rejects.toThrow();
});

test('.excalidraw keeps labels, bindings, frames and turns', async () => {
  const { editor, ids, exported, change } = boardWith([
    frame('Plan', -50, -50),
    box(0, 0, { rotation: 0.5, props: { text: 'One' } }),
    box(200, 100, { type: 'ellipse' }),
    box(600, 0, { type: 'star' }),
  ]);
  change(ids[1], { parent: ids[0] });
  const [arrow] = editor.createElements([
    { type: 'arrow', props: { start: { target: ids[1] }, end: { target: ids[2] }, endHead: 'dot' } },
  ]);
  const file = await exported('excalidraw');
  const { elements } = JSON.parse(file);
  const byId = Object.fromEntries(elements.map((element) => [element.id, element]));
  expect(byId[ids[1]]).toMatchObject({
    type: 'rectangle',
    width: 100,
    angle: expect.closeTo(0.5),
    frameId: ids[0],
    boundElements: [{ type: 'text' }, { id: arrow }],
  });
  expect(byId[arrow]).toMatchObject({
    startBinding: { elementId: ids[1] },
    endBinding: { elementId: ids[2] },
    endArrowhead: 'circle',
  });
  const { records } = await reopened(editor, file, 'a.excalidraw');
  expect(records.map(({ type }) => type).sort()).toEqual([
    'arrow',
    'ellipse',
    'frame',
    'polygon',
    'rectangle',
  ]);
});

test('what cannot be done is refused with its cause', async () => {
  const { exported } = boardWith([box(0, 0)]);
  await expect(exported('png', { scale: 1000 })).rejects.toThrow('134,000 × 94,000 pixels');
  await expect(exported('svg', { scale: NaN })).rejects.toThrow('The scale must be');
  await expect(exported('gif')).rejects.toThrow('Unknown format “gif”');
  await expect(exported('png', { ids: ['gone'] })).rejects.toThrow('no element with the id “gone”');
  await expect(boardWith([]).exported('pdf')).rejects.toThrow('nothing to export');
  await expect(exported('svg', {}, new Job(AbortSignal.abort()))).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('a vector file keeps fine dashes, and stays small for a vast hatched shape', async () => {
  const fine = await boardWith([box(0, 0, { props: { strokeWidth: 0.5, dash: 'dashed' } })]).exported('svg');
  expect(String(fine).match(/M\d/g).length).toBeGreaterThan(50);
  const vast = box(0, 0, {
    width: 1e10,
    height: 1e10,
    props: { fill: 'red', fillStyle: 'hatch', dash: 'dotted' },
  });
  expect((await boardWith([vast]).exported('svg')).length).toBeLessThan(2000);
});
