import type { Axis } from '@warpboard/editor';
import type { Rect } from '@warpboard/editor-utils';
import { across, endOf, sizeOf, startOf } from './axes';

/** How many boxes on each side are looked at for gaps to repeat. */
const MAX_PER_SIDE = 24;

/** The empty space between two boxes, `first` being the earlier on the axis. */
export interface Gap {
  readonly first: Rect;
  readonly second: Rect;
  readonly size: number;
}

/** What stands in line with a box along an axis. */
interface Row {
  readonly before: Rect | undefined;
  readonly after: Rect | undefined;
  readonly gaps: readonly Gap[];
}

const gapBetween = (first: Rect, second: Rect, axis: Axis): Gap => ({
  first,
  second,
  size: startOf(second, axis) - endOf(first, axis),
});

function areInLine(a: Rect, b: Rect, axis: Axis): boolean {
  const other = across(axis);
  return startOf(a, other) < endOf(b, other) && startOf(b, other) < endOf(a, other);
}

function rowOf(box: Rect, targets: readonly Rect[], axis: Axis, slack: number): Row {
  const inLine = targets.filter((target) => areInLine(box, target, axis));
  const earlier = inLine
    .filter((target) => endOf(target, axis) <= startOf(box, axis) + slack)
    .sort((a, b) => endOf(b, axis) - endOf(a, axis));
  const later = inLine
    .filter((target) => startOf(target, axis) >= endOf(box, axis) - slack)
    .sort((a, b) => startOf(a, axis) - startOf(b, axis));
  const gaps = [earlier, later].flatMap((side) => gapsAmong(side.slice(0, MAX_PER_SIDE), axis));
  return { before: earlier[0], after: later[0], gaps };
}

/** From each box to the next one in line, unless the two touch. */
function gapsAmong(boxes: Rect[], axis: Axis): Gap[] {
  boxes.sort((a, b) => startOf(a, axis) - startOf(b, axis));
  return boxes.flatMap((first) => {
    const second = boxes.find(
      (other) =>
        endOf(other, axis) > endOf(first, axis) &&
        startOf(other, axis) > startOf(first, axis) &&
        areInLine(first, other, axis),
    );
    const gap = second && gapBetween(first, second, axis);
    return gap && gap.size > 0 ? [gap] : [];
  });
}

/** Where the box could start so as to be midway between its neighbours, or to repeat a gap of its row. */
export function evenStarts(box: Rect, targets: readonly Rect[], axis: Axis, slack: number): number[] {
  const { before, after, gaps } = rowOf(box, targets, axis, slack);
  const least = before ? endOf(before, axis) : -Infinity;
  const most = after ? startOf(after, axis) - sizeOf(box, axis) : Infinity;
  return [(least + most) / 2, ...gaps.flatMap(({ size }) => [least + size, most - size])].filter(
    (start) => start > least && start < most,
  );
}

/** The gaps beside the box that have an equal in its row, and those equals. */
export function equalGaps(box: Rect, targets: readonly Rect[], axis: Axis, epsilon: number): Gap[] {
  const { before, after, gaps } = rowOf(box, targets, axis, 0);
  const own = [before && gapBetween(before, box, axis), after && gapBetween(box, after, axis)]
    .filter((gap) => gap !== undefined)
    .filter(({ size }) => size > epsilon);
  const all = [...own, ...gaps];
  const isMatched = (gap: Gap, among: readonly Gap[]): boolean =>
    among.some((other) => other !== gap && Math.abs(other.size - gap.size) <= epsilon);
  return all.filter((gap) => isMatched(gap, own.includes(gap) ? all : own));
}
