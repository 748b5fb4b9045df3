import { Extent, type Rect } from '@warpboard/editor-utils';
import type { ViewModel } from './view-model';

const MAX_RECTS = 4096;
/** More than this that come at once mostly lie together, as in a strip of a marquee. */
const MAX_APART = 1024;

/** The world rectangles whose picture is out of date. Very many become one. */
export class Damage {
  private rects: Rect[] = [];
  private readonly union = new Extent();

  add(view: ViewModel): void {
    if (!view.hasInk) return;
    this.union.addEdges(view, view.reach);
    if (this.rects.length <= MAX_RECTS) this.rects.push(view.inkBounds);
  }

  /** With their descendants. */
  addAll(views: Iterable<ViewModel>): void {
    const batch = new Damage();
    const add = (view: ViewModel): void => batch.add(view);
    for (const view of views) view.walk(add);
    this.union.addEdges(batch.union);
    if (this.rects.length <= MAX_RECTS) this.rects.push(...batch.take(MAX_APART));
  }

  take(most = MAX_RECTS): Rect[] {
    const rects = this.rects.length > most ? [this.union.toRect()] : this.rects;
    this.rects = [];
    this.union.clear();
    return rects;
  }
}
