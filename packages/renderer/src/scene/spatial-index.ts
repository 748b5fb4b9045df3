import { Extent, rectsMeet, type Rect } from '@warpboard/editor-utils';
import Flatbush from 'flatbush';
import type { ViewModel } from './view-model';

const ABSENT = -1;
const MIN_LOOSE = 256;
const LOOSE_SHARE = 1 / 32;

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
  private readonly extent = new Extent();

  get size(): number {
    return this.slots.length - this.holes;
  }

  /** Holds every item, and may be larger until the next packing. */
  get bounds(): Rect | undefined {
    this.packIfWorthIt();
    return this.size > 0 ? this.extent.toRect() : undefined;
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
    this.holes++;
  }

  /** In no particular order. Touching counts. */
  search({ x, y, width, height }: Rect): ViewModel[] {
    this.packIfWorthIt();
    const right = x + width;
    const bottom = y + height;
    const found: ViewModel[] = [];
    for (const slot of this.tree?.search(x, y, right, bottom) ?? []) {
      const view = this.slots[slot];
      if (view) found.push(view);
    }
    for (let slot = this.packedCount; slot < this.slots.length; slot++) {
      const view = this.slots[slot];
      if (!view || view.minX - view.reach > right || view.maxX + view.reach < x) continue;
      if (view.minY - view.reach <= bottom && view.maxY + view.reach >= y) found.push(view);
    }
    return found;
  }

  /** Stops at the first that it finds. */
  some({ x, y, width, height }: Rect, minSize: number, test: (view: ViewModel) => boolean): boolean {
    this.packIfWorthIt();
    const passes = (slot: number, left: number, top: number, right: number, bottom: number): boolean => {
      const view = (right - left >= minSize || bottom - top >= minSize) && this.slots[slot];
      return !!view && test(view);
    };
    if (this.tree?.collides(x, y, x + width, y + height, passes)) return true;
    return this.slots.slice(this.packedCount).some((view) => {
      const ink = view?.inkBounds;
      return (
        ink &&
        Math.max(ink.width, ink.height) >= minSize &&
        rectsMeet(ink, { x, y, width, height }) &&
        test(view!)
      );
    });
  }

  private packIfWorthIt(): void {
    const loose = this.slots.length - this.packedCount;
    if (Math.max(loose, this.holes / 8) <= Math.max(MIN_LOOSE, this.packedCount * LOOSE_SHARE)) return;
    const views = this.slots.filter((view) => view !== undefined);
    this.slots = views;
    this.packedCount = views.length;
    this.holes = 0;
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
