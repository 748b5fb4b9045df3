import { padRect, rectsMeet, transformRect, type Job, type Matrix, type Rect } from '@warpboard/editor-utils';
import { Deflater } from '../deflater';
import { pixelSizeOf } from '../options';
import type { Item, Page } from '../page';
import { WHITE, type Plate, type Studio } from '../studio';
import { pngOf } from './chunks';

/** Every browser gives a canvas of this size. */
const WHOLE = { pixels: 4096 ** 2, side: 8192 };
const TILE_WIDTH = 2048;
/** One row of tiles is in memory at a time. */
const BAND_PIXELS = 8e6;
const ITEMS_PER_STEP = 128;
const BYTES_PER_STEP = 2 ** 19;
const SOFT_EDGE = 2;
const UP_FILTER = 2;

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

/** Writes a row as its differences from the one above. `into` holds zeros, which most of them are. */
function filterRow(row: Int32Array, above: Int32Array, into: Uint8Array, channels: number): void {
  into[0] = UP_FILTER;
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x]!;
    const upper = above[x]!;
    if (pixel === upper) continue;
    for (let k = 0; k < channels; k++) into[1 + x * channels + k] = (pixel >> (8 * k)) - (upper >> (8 * k));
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

  const channels = isTransparent ? 4 : 3;
  const rowLength = 1 + width * channels;
  const rowsPerStep = Math.ceil(BYTES_PER_STEP / rowLength);
  const tile = {
    width: Math.min(width, TILE_WIDTH),
    height: Math.min(height, TILE_WIDTH, Math.ceil(BAND_PIXELS / width)),
  };
  const plate = studio.createPlate(tile);
  const deflater = new Deflater();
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
    for (let first = 0; first < rows; first += rowsPerStep) {
      const count = Math.min(rowsPerStep, rows - first);
      const filtered = new Uint8Array(count * rowLength);
      for (let y = 0; y < count; y++)
        filterRow(rowAt(first + y + 1), rowAt(first + y), filtered.subarray(y * rowLength), channels);
      await deflater.write(filtered);
      await step.breathe(0);
    }
    band.copyWithin(0, rows * width, (rows + 1) * width);
  }
  return pngOf(size, isTransparent, await deflater.close());
}
