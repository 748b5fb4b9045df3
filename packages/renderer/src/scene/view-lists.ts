import { Extent, type Rect } from '@warpboard/editor-utils';
import { Flag } from './flags';
import type { ViewModel } from './view-model';

/** The views that are not inside another of them, each once and in the order given. */
export function outermost(views: readonly ViewModel[]): ViewModel[] {
  const distinct = views.filter((view) => view.flags !== (view.flags |= Flag.marked));
  const kept = distinct.filter(({ parent }) => !parent?.inherits(Flag.marked));
  for (const view of distinct) view.flags &= ~Flag.marked;
  return kept;
}

/** The world box round their geometry. With none, it has no size. */
export function boundsAround(views: readonly ViewModel[]): Rect {
  const extent = new Extent();
  for (const view of views) view.addTo(extent);
  return extent.toRect();
}
