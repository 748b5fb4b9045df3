import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test, type Board } from './support/board';
import { countDifferences, hidePanels } from './support/pictures';
import { SAMPLER } from './support/scenes';

const AREA = { x: 0, y: 0, width: 1200, height: 700 };
const PATTERNS = [
  { type: 'star', props: { fill: 'gold', fillStyle: 'hatch', dash: 'dashed' } },
  { type: 'cloud', props: { fill: 'skyblue', fillStyle: 'cross-hatch', handDrawn: true } },
  { type: 'arrow', props: { endHead: 'triangle', text: 'to', dash: 'dotted' } },
  { type: 'note', props: { text: 'A note' } },
  { type: 'text', props: { text: 'مرحبا بالعالم! नमस्ते' } },
  { type: 'text', props: { text: '你好 😀 <b>&', font: 'serif' } },
  {
    type: 'text',
    props: {
      text: [
        { text: 'Bold ', bold: true },
        { text: 'link', link: 'https://example.com/' },
      ],
      font: 'hand',
    },
  },
].map((element, i) => ({ x: 20 + 125 * i, y: 460, width: 100, height: 70, ...element }));

async function exported(board: Board, format: string, options = {}): Promise<Buffer> {
  const url = await board.page.evaluate(
    async ([format, options]) => {
      const reader = new FileReader();
      reader.readAsDataURL(await window.editor.exportAs(format, options));
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      return reader.result;
    },
    [format, options],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Every kind of ink, and pictures warped, cropped, blended and cut, in a frame that lies on AREA. */
async function fillFrame(board: Board): Promise<string> {
  await board.create([...SAMPLER, ...PATTERNS]);
  return board.page.evaluate(async (area) => {
    const { editor } = window;
    const canvas = new OffscreenCanvas(400, 300);
    const context = canvas.getContext('2d');
    ['#e33', '#3b3', '#36e', '#fc3'].forEach((color, i) => {
      context.fillStyle = color;
      context.fillRect(200 * (i % 2), 150 * (i >> 1), 200, 150);
    });
    const { asset, pixels } = await editor.readPicture(await canvas.convertToBlob({ type: 'image/jpeg' }));
    const corners = [
      { x: 30, y: 0 },
      { x: 130, y: 20 },
      { x: 160, y: 100 },
      { x: 0, y: 80 },
    ];
    const picture = (x, props, more = {}) => ({
      type: 'image',
      x,
      y: 570,
      width: 160,
      height: 100,
      props: { asset, pixels, ...props },
      ...more,
    });
    editor.createElements([
      picture(20, { warp: { mode: 'perspective', corners } }),
      picture(220, { crop: { x: 0.25, y: 0, width: 0.5, height: 0.75 } }, { rotation: 0.3 }),
      picture(420, {}, { opacity: 0.5, flip: true }),
      picture(500, { blend: 'multiply' }),
      picture(1100, {}),
    ]);
    const members = editor.getAllElementIds();
    const [frame] = editor.createElements([{ type: 'frame', ...area, props: { fill: '#ffffff' } }]);
    editor.commit({ put: members.map((id) => ({ ...editor.store.get(id), parent: frame })) });
    return frame;
  }, AREA);
}

test('PNG and SVG look as the screen does, and PDF is written', async ({ board, page }) => {
  const ids = [await fillFrame(board)];
  await hidePanels(board);
  await board.setCamera({ x: 0, y: 0, zoom: 1 });
  const screen = await board.pixels(AREA);
  const png = PNG.sync.read(await exported(board, 'png', { ids }));
  const svg = await exported(board, 'svg', { ids });
  expect(png).toMatchObject({ width: AREA.width, height: AREA.height });
  expect(countDifferences(screen, png, 30, 8)).toBe(0);
  expect((await exported(board, 'pdf')).toString('latin1')).toMatch(/^%PDF-.*\/Count 1\/.*\/Type3/s);
  await page.evaluate(async (text) => {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
    image.style = 'position: fixed; inset: 0; z-index: 9';
    await image.decode();
    document.body.append(image);
  }, svg.toString());
  await expect.poll(async () => countDifferences(await board.pixels(AREA), png, 30, 8)).toBe(0);
});

test('the dialog previews, refuses what is too large, and downloads', async ({ board, page }) => {
  await board.create([
    { type: 'frame', x: 300, y: 200, width: 400, height: 300, props: { text: 'Plan' } },
    ...PATTERNS,
  ]);
  await board.press('Control+Shift+E');
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog.getByRole('img', { name: 'Preview' })).toBeVisible();
  await dialog.getByRole('combobox').selectOption('Plan');
  await dialog.getByRole('textbox', { name: 'Scale' }).fill('500');
  await expect(dialog.getByRole('status')).toContainText('200,000 × 150,000 pixels, and a PNG can have');
  await expect(board.button('Download')).toBeDisabled();
  await board.button('2×').click();
  await expect(dialog.getByRole('status')).toHaveText('800 × 600 pixels');
  await dialog.getByLabel('Transparent background').check();
  expect((await new AxeBuilder({ page }).include('.wb-export').analyze()).violations).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), board.button('Download').click()]);
  const png = PNG.sync.read(readFileSync(await download.path()));
  expect(download.suggestedFilename()).toMatch(/\.png$/);
  expect([png.width, png.height, png.data[3]]).toEqual([800, 600, 0]);
});

test('the selection goes to the clipboard as a PNG', async ({ board, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [first] = await board.create(SAMPLER.slice(0, 3));
  await board.call('select', [first]);
  await board.press('Alt+Shift+C');
  await expect(page.getByText('Copied as PNG.')).toBeVisible();
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  });
  expect(width).toBe(2 * (100 + 2 + 2 * 16));
});

test('a long export shows its progress, and can be cancelled', async ({ board, page }) => {
  await board.create([{ type: 'ellipse', x: 0, y: 0, width: 60_000, height: 40_000 }]);
  const outcome = page.evaluate(() => window.editor.exportAs('png').catch(({ name }) => name));
  await expect(page.getByRole('progressbar', { name: 'Exporting' })).toHaveAttribute('value', /./);
  await board.button('Cancel').click();
  expect(await outcome).toBe('AbortError');
});
