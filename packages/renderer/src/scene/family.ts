import { compareOrder } from '@warpboard/document';
import type { Rect } from '@warpboard/editor-utils';
import { Flag } from './flags';
import type { ViewModel } from './view-model';

/** The children of one parent, or of the board. Changes are cheap: they are tidied at the next read. */
export class Family {
  localBounds: Rect | undefined;
  private members: ViewModel[] = [];
  private isTidy = true;

  constructor(private readonly owner?: ViewModel) {}

  get sorted(): readonly ViewModel[] {
    if (!this.isTidy) {
      this.members = this.members
        .filter((view) => view.parent === this.owner && !(view.flags & Flag.removed))
        .sort((a, b) => (a === b ? 0 : compareOrder(a.record, b.record)))
        .filter((view, i, views) => view !== views[i - 1]);
      this.isTidy = true;
    }
    return this.members;
  }

  /** Returns whether the member is known to be on top. */
  add(view: ViewModel): boolean {
    const top = this.members.at(-1);
    if (top && compareOrder(top.record, view.record) > 0) this.isTidy = false;
    this.members.push(view);
    return this.isTidy;
  }

  /** A member has left or changed its order. */
  disturb(): void {
    this.isTidy = false;
  }
}
