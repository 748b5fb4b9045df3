import { Extent, type Rect } from '@warpboard/editor-utils';
import type { ViewModel } from './view-model';

const MAX_RECTS = 4096;

/** The world rectangles whose picture is out of date. Very many become one. */
export class Damage {
  private rects: Rect[] = [];
  private readonly union = new Extent();

  add(view: ViewModel): void {
    if (!view.hasInk) return;
    this.union.addEdges(view, view.reach);
    if (this.rects.length <= MAX_RECTS) this.rects.push(view.inkBounds);
  }

  take(): Rect[] {
    const rects = this.rects.length > MAX_RECTS ? [this.union.toRect()] : this.rects;
    this.rects = [];
    this.union.clear();
    return rects;
  }
}
