import { orderBetween, type ElementRecord, type Id } from '@warpboard/document';
import type { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import type { Editor } from '../editor';
import { placedAt } from './placement';

export interface Copies {
  /** Parents first. */
  readonly records: ElementRecord[];
  /** The copies of the elements that were asked for, without their descendants. */
  readonly ids: Id[];
}

/** Copies of the elements, moved by a world matrix, each on top of its siblings. Nothing is committed. */
export function duplicateRecords(editor: Editor, views: readonly ViewModel[], matrix: Matrix): Copies {
  const copies: Copies = { records: [], ids: [] };
  const topOrders = new Map<ViewModel | undefined, string>();
  const copy = (view: ViewModel, record: ElementRecord): Id => {
    const id = editor.createId();
    copies.records.push({ ...record, id });
    for (const child of view.children) copy(child, { ...child.record, parent: id });
    return id;
  };
  for (const view of editor.scene.inStackingOrder(views)) {
    const { parent } = view;
    const top = topOrders.get(parent) ?? (parent?.children ?? editor.scene.roots).at(-1)!.record.order;
    const order = orderBetween(top, null);
    topOrders.set(parent, order);
    copies.ids.push(
      copy(view, placedAt({ ...view.record, order }, view.world.prepend(matrix), parent?.world)),
    );
  }
  return copies;
}
