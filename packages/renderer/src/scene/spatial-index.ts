import { Extent, rectOverlap, type Rect } from '@warpboard/editor-utils';
import Flatbush from 'flatbush';
import type { ViewModel } from './view-model';

const ABSENT = -1;
const MIN_LOOSE = 256;
const LOOSE_SHARE = 1 / 32;
/** Packing an item costs as much as looking at it this many times. */
const SCANS_PER_PACKING = 60;
/** For a search of more than this share of the board, it is quicker to look at everything than to sort what is found. */
const WIDE_SHARE = 1 / 16;

/**
 * Finds view-models by their ink bounds. A packed tree is the quickest to build and to search but
 * cannot change, so recent changes wait in a short list until there are enough to pack again.
 */
export class SpatialIndex {
  private tree: Flatbush | undefined;
  /** The tree's items by number, then the loose ones. A removed item leaves a hole. */
  private slots: (ViewModel | undefined)[] = [];
  private packedCount = 0;
  private holes = 0;
  /** How many loose items searches have looked at since the last packing. */
  private scanned = 0;
  private readonly extent = new Extent();

  get size(): number {
    return this.slots.length - this.holes;
  }

  /** Holds every item, and may be larger until the next packing. */
  get bounds(): Rect | undefined {
    return this.size > 0 ? this.extent.toRect() : undefined;
  }

  has(view: ViewModel): boolean {
    return view.slot !== ABSENT;
  }

  isQuickerToScan(rect: Rect): boolean {
    const all = this.extent.toRect();
    const shared = rectOverlap(rect, all);
    return !!shared && shared.width * shared.height > WIDE_SHARE * all.width * all.height;
  }

  /** Call again after the view's bounds change. */
  put(view: ViewModel): void {
    this.extent.addEdges(view, view.reach);
    if (view.slot >= this.packedCount) return;
    this.remove(view);
    view.slot = this.slots.push(view) - 1;
  }

  remove(view: ViewModel): void {
    if (view.slot === ABSENT) return;
    this.slots[view.slot] = undefined;
    view.slot = ABSENT;
    // With nothing left in it, the tree would only slow searches down.
    if (++this.holes === this.slots.length) this.pack();
  }

  /** In no particular order. Touching counts. */
  search(rect: Rect): ViewModel[] {
    this.noteSearch();
    const found: ViewModel[] = [];
    for (const slot of this.tree?.search(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height) ?? []) {
      const view = this.slots[slot];
      if (view) found.push(view);
    }
    for (let slot = this.packedCount; slot < this.slots.length; slot++) {
      const view = this.slots[slot];
      if (view?.meets(rect)) found.push(view);
    }
    return found;
  }

  /** Stops at the first that it finds. */
  some(rect: Rect, minSize: number, test: (view: ViewModel) => boolean): boolean {
    const passes = (slot: number, left: number, top: number, right: number, bottom: number): boolean => {
      const view = (right - left >= minSize || bottom - top >= minSize) && this.slots[slot];
      return !!view && test(view);
    };
    if (this.tree?.collides(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height, passes)) return true;
    for (let slot = this.packedCount; slot < this.slots.length; slot++) {
      const view = this.slots[slot];
      if (
        view?.meets(rect) &&
        passes(slot, view.minX, view.minY, view.maxX + 2 * view.reach, view.maxY + 2 * view.reach)
      )
        return true;
    }
    this.noteSearch();
    return false;
  }

  /** A great edit is often followed by another, so packing waits until the searches since would have paid for it. */
  private noteSearch(): void {
    this.scanned += this.slots.length - this.packedCount;
    if (this.scanned > SCANS_PER_PACKING * this.size) this.packIfWorthIt();
  }

  packIfWorthIt(): void {
    const loose = this.slots.length - this.packedCount;
    if (Math.max(loose, this.holes / 8) <= Math.max(MIN_LOOSE, this.packedCount * LOOSE_SHARE)) return;
    this.pack();
  }

  private pack(): void {
    const views = this.slots.filter((view) => view !== undefined);
    this.slots = views;
    this.packedCount = views.length;
    this.holes = this.scanned = 0;
    this.extent.clear();
    const tree = (this.tree = views.length > 0 ? new Flatbush(views.length) : undefined);
    if (!tree) return;
    for (const view of views) {
      const { minX, minY, maxX, maxY, reach } = view;
      view.slot = tree.add(minX - reach, minY - reach, maxX + reach, maxY + reach);
    }
    tree.finish();
    this.extent.addEdges(tree);
  }
}
