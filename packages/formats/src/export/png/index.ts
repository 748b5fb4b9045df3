import { padRect, rectsMeet, transformRect, type Job, type Matrix, type Rect } from '@warpboard/editor-utils';
import { pixelSizeOf } from '../options';
import type { Item, Page } from '../page';
import { WHITE, type Plate, type Studio } from '../studio';
import { pngOf } from './chunks';
import { RowPacker } from './row-packer';

/** Every browser gives a canvas of this size. */
const WHOLE = { pixels: 4096 ** 2, side: 8192 };
const TILE_WIDTH = 1024;
/** One row of tiles is in memory at a time. */
const BAND_PIXELS = 8e6;
const ITEMS_PER_STEP = 128;
const ROWS_PER_STEP = 16;
const SOFT_EDGE = 2;

/** Those that can touch a rectangle of pixels. */
function itemsIn(items: readonly Item[], pixels: Rect, view: Matrix): Item[] {
  const area = transformRect(padRect(pixels, SOFT_EDGE), view.clone().invert());
  return items.filter(({ bounds }) => rectsMeet(bounds, area));
}

async function paintAll(plate: Plate, items: readonly Item[], view: Matrix, job: Job): Promise<void> {
  for (let i = 0; i < items.length; i++) {
    const waiting = plate.paint(items[i]!, view);
    if (waiting) await waiting;
    else if (i % ITEMS_PER_STEP !== ITEMS_PER_STEP - 1) continue;
    plate.settle();
    await job.breathe(i / items.length);
  }
}

export async function writePng(
  page: Page,
  scale: number,
  isTransparent: boolean,
  studio: Studio,
  job: Job,
): Promise<Blob> {
  const size = pixelSizeOf(page, scale);
  const { width, height } = size;

  const view = page.matrix.clone().scale(scale);
  const background = isTransparent ? 0 : WHITE;

  if (width * height <= WHOLE.pixels && Math.max(width, height) <= WHOLE.side) {
    const plate = studio.createPlate(size);
    plate.wipe(background);
    await paintAll(plate, page.items, view, job.part(0, 0.8));
    return plate.canvas.convertToBlob({ type: 'image/png' });
  }

  const packer = new RowPacker(width, isTransparent ? 4 : 3);
  const tile = {
    width: Math.min(width, TILE_WIDTH),
    height: Math.min(height, TILE_WIDTH, Math.ceil(BAND_PIXELS / width)),
  };
  const plate = studio.createPlate(tile);

  // Its first row is the last of the band before.
  const band = new Int32Array(width * (tile.height + 1));
  const rowAt = (y: number): Int32Array => band.subarray(y * width, (y + 1) * width);

  for (let top = 0; top < height; top += tile.height) {
    const rows = Math.min(tile.height, height - top);
    const step = job.part(top / height, top / height);
    const inBand = itemsIn(page.items, { x: 0, y: top, width, height: rows }, view);
    for (let left = 0; left < width; left += tile.width) {
      const columns = Math.min(tile.width, width - left);
      plate.wipe(background);
      const items = itemsIn(inBand, { x: left, y: top, ...tile }, view);
      await paintAll(plate, items, view.clone().translate(-left, -top), step);
      const pixels = new Int32Array(plate.read().buffer);
      for (let y = 0; y < rows; y++)
        rowAt(y + 1).set(pixels.subarray(y * tile.width, y * tile.width + columns), left);
      await step.breathe(0);
    }
    for (let y = 0; y < rows; y++) {
      packer.add(rowAt(y + 1), rowAt(y));
      if (y % ROWS_PER_STEP === 0) await step.breathe(0);
    }
    band.copyWithin(0, rows * width, (rows + 1) * width);
  }
  return pngOf(size, isTransparent, packer.close());
}
