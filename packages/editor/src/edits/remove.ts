import type { Id } from '@warpboard/document';
import type { ViewModel } from '@warpboard/renderer';
import type { ElementTypes } from '../element-types';

/** The elements, their descendants, and any group that they leave empty. */
export function idsToRemove(types: ElementTypes, views: readonly ViewModel[]): Id[] {
  // Nothing nested, so no set is needed to take each just once.
  if (views.every(({ parent, children }) => !parent && children.length === 0))
    return views.map((view) => view.id);
  const removed = new Set<ViewModel>();
  for (const view of views) if (!removed.has(view)) view.walk((member) => removed.add(member));
  return [...removed, ...emptiedGroups(types, removed)].map((view) => view.id);
}

/** The groups that have nothing left once these elements have gone from them, other than `kept`. */
export function emptiedGroups(
  types: ElementTypes,
  leaving: ReadonlySet<ViewModel>,
  kept?: ViewModel,
): ViewModel[] {
  const departures = new Map<ViewModel, number>();
  const emptied: ViewModel[] = [];
  const depart = ({ parent }: ViewModel): void => {
    if (!parent || parent === kept || leaving.has(parent) || !types.of(parent.record)?.isGroup) return;
    const count = (departures.get(parent) ?? 0) + 1;
    departures.set(parent, count);
    if (count < parent.children.length) return;
    emptied.push(parent);
    depart(parent);
  };
  for (const view of leaving) depart(view);
  return emptied;
}
