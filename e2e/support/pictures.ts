import { Board, expect } from './board';

type Picture = Awaited<ReturnType<Board['pixels']>>;

export const BACKGROUND = [251, 251, 252];

/** Leaves only the board's own pixels to be seen. */
export function hidePanels(board: Board) {
  return board.page.addStyleTag({ content: '.wb-panel, .wb-overlay, .wb-empty-hint { visibility: hidden }' });
}

/** The app in a second window like the board's own, in a browser that has no WebGL. */
export async function withoutWebGL<Result>(board: Board, work: (other: Board) => Promise<Result>) {
  const { page } = board;
  const context = await page
    .context()
    .browser()
    .newContext({
      viewport: page.viewportSize(),
      deviceScaleFactor: await page.evaluate(() => devicePixelRatio),
    });
  await context.addInitScript(() => {
    const prototype = HTMLCanvasElement.prototype;
    const getContext = Reflect.get(prototype, 'getContext');
    prototype.getContext = function (type, ...options) {
      return type.startsWith('webgl') ? null : getContext.call(this, type, ...options);
    };
  });
  const other = new Board(await context.newPage());
  try {
    await other.open(page.url());
    await expect(other.page.locator('canvas[data-painter]')).toHaveAttribute('data-painter', 'canvas');
    const result = await work(other);
    expect(other.problems).toEqual([]);
    return result;
  } finally {
    await context.close();
  }
}

/** How many cells of `cell` x `cell` pixels differ, on average, by more than `tolerance` in any channel. */
export function countDifferences(a: Picture, b: Picture, tolerance: number, cell = 1) {
  let count = 0;
  for (let top = 0; top + cell <= a.height; top += cell) {
    for (let left = 0; left + cell <= a.width; left += cell) {
      let worst = 0;
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let i = 0; i < cell * cell; i++) {
          const at = 4 * ((top + Math.floor(i / cell)) * a.width + left + (i % cell)) + channel;
          sum += a.data[at] - b.data[at];
        }
        worst = Math.max(worst, Math.abs(sum) / (cell * cell));
      }
      if (worst > tolerance) count++;
    }
  }
  return count;
}

/** The picture's total darkness, in black pixels' worth. */
export function inkOf({ data }: Picture) {
  let sum = 0;
  for (let i = 1; i < data.length; i += 4) sum += BACKGROUND[1] - data[i];
  return sum / 255;
}

export const colorGap = (a: readonly number[], b: readonly number[]) =>
  Math.max(...a.map((value, i) => Math.abs(value - b[i])));

/**
 * The tolerance and cell for two paintings of one picture. A rasteriser places vertices to a sixteenth of a
 * pixel, so an edge can differ by that much where the pictures were cut into different blocks.
 */
export const SAME = [16, 2] as const;
