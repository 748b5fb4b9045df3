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

/** Copies of the elements and of what rides on them, moved by a world matrix, each on top of its siblings. Nothing is committed. */
export function duplicateRecords(editor: Editor, views: readonly ViewModel[], matrix: Matrix): Copies {
  const records: ElementRecord[] = [];
  const copyIds = new Map<Id, Id>();
  const topOrders = new Map<ViewModel | undefined, string>();
  const copy = (view: ViewModel, record: ElementRecord): void => {
    const id = editor.createId();
    copyIds.set(view.id, id);
    records.push({ ...record, id });
    for (const child of view.children)
      copy(child, { ...child.record, parent: id, localTransform: child.local.toArray() });
  };
  for (const view of editor.scene.inStackingOrder(editor.scene.withFollowers(views))) {
    const { parent } = view;
    const top = topOrders.get(parent) ?? (parent?.children ?? editor.scene.roots).at(-1)!.record.order;
    const order = orderBetween(top, null);
    topOrders.set(parent, order);
    copy(view, placedAt({ ...view.record, order }, view.world.prepend(matrix), parent?.world));
  }
  return {
    records: records.map((record) => editor.types.relinked(record, (id) => copyIds.get(id))),
    ids: views.map(({ id }) => copyIds.get(id)!),
  };
}
