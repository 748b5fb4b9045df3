import type { Rect } from '@warpboard/editor-utils';
import { type ViewModel } from '../scene/view-model';
import type { Camera } from '../viewport';

const CELL_SHIFT = 3;

/** What has been put in a cell of the region during one round. */
const Cover = { shape: 1, waiting: 2 };

export interface Round {
  /** These go first, as dust. */
  readonly specks: ViewModel[];
  /** Then these, one by one. */
  readonly shapes: ViewModel[];
  /** These lie on something in `shapes`, or on one another, and wait for the next round. */
  readonly waiting: ViewModel[];
}

/** Sorts out the specks that can be painted ahead of everything else without any change to the picture. */
export function sift(
  views: readonly ViewModel[],
  isSpeck: (view: ViewModel) => boolean,
  { x, y, zoom }: Camera,
  region: Rect,
): Round {
  const round: Round = { specks: [], shapes: [], waiting: [] };
  const [columns, rows] = [(region.width >> CELL_SHIFT) + 1, (region.height >> CELL_SHIFT) + 1];
  const cells = new Uint8Array(columns * rows);
  const cellOf = (pixel: number, length: number): number =>
    Math.min(length, Math.max(0, pixel)) >> CELL_SHIFT;

  for (const view of views) {
    const canBeDust = isSpeck(view);
    if (canBeDust && round.shapes.length === 0) {
      round.specks.push(view);
      continue;
    }
    const margin = view.reach * zoom + 1;
    const left = cellOf(view.minX * zoom + x - region.x - margin, region.width);
    const right = cellOf(view.maxX * zoom + x - region.x + margin, region.width);
    const top = cellOf(view.minY * zoom + y - region.y - margin, region.height);
    const bottom = cellOf(view.maxY * zoom + y - region.y + margin, region.height);
    let below = 0;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        below = Math.max(below, cells[row * columns + column]!);

    const waits = below >= (canBeDust ? Cover.shape : Cover.waiting);
    (waits ? round.waiting : canBeDust ? round.specks : round.shapes).push(view);
    if (!waits && canBeDust) continue;
    for (let row = top; row <= bottom; row++)
      cells.fill(waits ? Cover.waiting : Cover.shape, row * columns + left, row * columns + right + 1);
  }
  return round;
}
