import { clipPolygon, Matrix, someSegment, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { Hatch } from '../drawing';
import { HATCH_STRAY, noise } from './patterns';

const ANGLES: Record<Hatch, readonly number[]> = {
  hatch: [-Math.PI / 4],
  'cross-hatch': [-Math.PI / 4, Math.PI / 4],
};
/** In gaps: how far a line drawn by hand is out of place, how far it sways, and over what length. */
const HAND = { shift: HATCH_STRAY / 2, sway: HATCH_STRAY / 2, stride: 7 };

/**
 * The lines that hatch a polygon, as far as `within` goes. They are laid out in the space that `matrix`
 * leads from, so they move with the shape and stay put while it grows.
 */
export function hatchingOf(
  polygon: Polyline,
  hatch: Hatch,
  gap: number,
  byHand: boolean,
  matrix: Matrix,
  within: Rect,
): number[][] {
  const shown = clipPolygon(polygon, within);
  return ANGLES[hatch].flatMap((angle) => {
    // Here the lines are level, and one apart.
    const fromRows = new Matrix().scale(gap).rotate(angle).prepend(matrix);
    const rows = crossingsOf(fromRows.clone().invert().applyToFlat<number[]>(shown, []));
    const lines: number[][] = [];
    for (const [row, crossings] of rows) {
      crossings.sort((a, b) => a - b);
      for (let i = 0; i + 1 < crossings.length; i += 2) {
        const [from, to] = [crossings[i]!, crossings[i + 1]!];
        const line = byHand ? swaying(row, from, to) : [from, row, to, row];
        lines.push(fromRows.applyToFlat(line, line));
      }
    }
    return lines;
  });
}

/** For each whole y, the x of every edge that crosses it. */
function crossingsOf(polygon: Polyline): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  someSegment(polygon, true, (x1, y1, x2, y2) => {
    const top = Math.ceil(Math.min(y1, y2));
    for (let i = 0; i < Math.ceil(Math.max(y1, y2)) - top; i++) {
      const row = top + i;
      if (!rows.has(row)) rows.set(row, []);
      rows.get(row)!.push(x1 + ((row - y1) / (y2 - y1)) * (x2 - x1));
    }
    return false;
  });
  return rows;
}

/** A part of an endless line that changes course at every stride, so that any two parts of it agree. */
function swaying(row: number, from: number, to: number): number[] {
  const phase = noise(row, -1);
  const level = row + HAND.shift * (2 * noise(row, -2) - 1);
  const swayAt = (knot: number): number => HAND.sway * (2 * noise(row, knot) - 1);
  const pointAt = (strides: number): number[] => {
    const knot = Math.floor(strides);
    const sway = swayAt(knot) + (swayAt(knot + 1) - swayAt(knot)) * (strides - knot);
    return [(strides - phase) * HAND.stride, level + sway];
  };
  const [start, end] = [from / HAND.stride + phase, to / HAND.stride + phase];
  const line = pointAt(start);
  for (let i = 1; i < end - Math.floor(start); i++) line.push(...pointAt(Math.floor(start) + i));
  return line.concat(pointAt(end));
}
