import { padRect, sidesBeyond, type Matrix, type Rect } from '@warpboard/editor-utils';
import type { Dash } from '../drawing';
import { stretchOf } from '../geometry/outline';
import { DASHES } from './patterns';
import type { Side } from './side';

/** A side is measured in steps, so a point may lie up to this much further along than its distance says. */
const SLACK = 2;
/** So few dashes are cheaper to trace than to look for. */
const FEW = 4;

/**
 * The dashes that may show in `within`, after `matrix`. They are spaced evenly, with one at each end of
 * a path and one bent round each corner. The search halves the side, so unseen dashes cost nothing.
 */
export function dashesOf(
  side: Side,
  dash: Dash,
  strokeWidth: number,
  matrix: Matrix,
  tolerance: number,
  within: Rect,
): number[][] {
  const { period, length } = DASHES[dash];
  const share = length / period;
  const [lead, tail] = [side.isFirst ? share / 2 : 0, side.isLast ? share / 2 : 0];
  const gaps = Math.max(1, Math.round(side.length / (period * strokeWidth) - lead - tail));
  const pitch = side.length / (gaps + lead + tail);
  const half = (pitch * share) / 2;
  const stretch = stretchOf(matrix) * SLACK;

  const dashes: number[][] = [];
  const visit = (first: number, last: number): void => {
    const { x, y } = matrix.apply(side.pointAt(((first + last) / 2 + lead) * pitch));
    if (sidesBeyond(padRect(within, (((last - first) / 2) * pitch + half) * stretch), x, y)) return;
    if (last - first >= FEW) {
      const middle = Math.floor((first + last) / 2);
      visit(first, middle);
      visit(middle + 1, last);
      return;
    }
    for (let i = 0; i <= last - first; i++) {
      const centre = (first + i + lead) * pitch;
      dashes.push(side.trace(centre - half, centre + half, matrix, tolerance, within));
    }
  };
  // The dot on a corner is the next side's.
  if (Number.isSafeInteger(2 * gaps)) visit(0, length === 0 && !side.isLast ? gaps - 1 : gaps);
  return dashes;
}
