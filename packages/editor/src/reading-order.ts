import { Extent } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

/** Rows from the top down, each from left to right. A row takes what starts in the upper half of its first. */
export function inReadingOrder(siblings: readonly ViewModel[]): ViewModel[] {
  const extent = new Extent();
  const places = siblings
    .filter((view) => !view.hidden)
    .map((view) => {
      const { minX, minY, maxY } = view.addTo(extent.clear());
      return { view, left: minX, top: minY, height: maxY - minY, row: 0 };
    })
    .filter(({ height }) => height >= 0)
    .sort((a, b) => a.top - b.top);
  let [first] = places;
  for (const [index, place] of places.entries()) {
    if (place.top - first!.top > Math.min(first!.height, place.height) / 2) (first = place).row = index;
    place.row = first!.row;
  }
  return places.sort((a, b) => a.row - b.row || a.left - b.left).map(({ view }) => view);
}
