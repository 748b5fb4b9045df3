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

/** Gives the records of elements that are to be copied, with connectors letting go of what is left behind. */
export function detacher(
  { scene, types }: Editor,
  copied: readonly ViewModel[],
): (view: ViewModel) => ElementRecord {
  const chosen = new Set(scene.attachments.isEmpty ? [] : copied);
  const isCopied = (view: ViewModel | undefined): boolean =>
    !!view && (chosen.has(view) || isCopied(view.parent));
  return (view) =>
    scene.attachments.has(view) ? types.released(view.record, (id) => isCopied(scene.get(id))) : view.record;
}

/** Copies of the elements and of what rides on them, moved by a world matrix, each on top of its siblings. Nothing is committed. */
export function duplicateRecords(editor: Editor, views: readonly ViewModel[], matrix: Matrix): Copies {
  const records: ElementRecord[] = [];
  const copyIds = new Map<Id, Id>();
  const topOrders = new Map<ViewModel | undefined, string>();
  const originals = editor.scene.withFollowers(views);
  const detach = detacher(editor, originals);
  const copy = (view: ViewModel, record: ElementRecord): void => {
    const id = editor.createId();
    copyIds.set(view.id, id);
    records.push({ ...record, id });
    for (const child of view.children)
      copy(child, { ...detach(child), parent: id, localTransform: child.local.toArray() });
  };
  for (const view of editor.scene.inStackingOrder(originals)) {
    const { parent } = view;
    const top = topOrders.get(parent) ?? (parent?.children ?? editor.scene.roots).at(-1)!.record.order;
    const order = orderBetween(top, null);
    topOrders.set(parent, order);
    copy(view, placedAt({ ...detach(view), order }, view.world.prepend(matrix), parent?.world));
  }
  return {
    records: records.map((record) => editor.types.relinked(record, (id) => copyIds.get(id))),
    ids: views.map(({ id }) => copyIds.get(id)!),
  };
}
