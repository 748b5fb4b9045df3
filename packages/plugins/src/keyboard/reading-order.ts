import type { Editor } from '@warpboard/editor';
import { Extent } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

const QUICK_TO_SORT = 2000;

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

/** The children of a group, a frame or the board as they are read. Sorted when asked for, and kept until an edit. */
export class ReadingOrder {
  private readonly sorted = new Map<ViewModel | undefined, ViewModel[]>();

  constructor(private readonly editor: Editor) {
    editor.store.committed.listen(() => this.sorted.clear());
  }

  within(parent: ViewModel | undefined): readonly ViewModel[] {
    if (!this.sorted.has(parent)) this.sorted.set(parent, inReadingOrder(this.childrenOf(parent)));
    return this.sorted.get(parent)!;
  }

  /** Whether `within` would answer at once. */
  isAtHand(parent: ViewModel | undefined): boolean {
    return this.sorted.has(parent) || this.childrenOf(parent).length <= QUICK_TO_SORT;
  }

  private childrenOf(parent: ViewModel | undefined): readonly ViewModel[] {
    const { scene } = this.editor;
    scene.refresh();
    return parent?.children ?? scene.roots;
  }
}
