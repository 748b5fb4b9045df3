import { ordersAbove, ordersBetween } from '@warpboard/document';
import type { ViewModel } from '@warpboard/renderer';

/** Order keys for `count` elements that are to lie just above or below one of the siblings. */
export function ordersBeside(
  siblings: readonly ViewModel[],
  view: ViewModel,
  side: 'above' | 'below',
  count: number,
): string[] {
  const { order } = view.record;
  // Siblings may share a key, and nothing fits between those.
  const isBefore = (other: string): boolean => (side === 'above' ? other <= order : other < order);
  let [low, high] = [0, siblings.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(siblings[middle]!.record.order)) low = middle + 1;
    else high = middle;
  }
  if (low === siblings.length) return ordersAbove(siblings.at(-1)?.record.order, count);
  return ordersBetween(siblings[low - 1]?.record.order, siblings[low]?.record.order, count);
}
