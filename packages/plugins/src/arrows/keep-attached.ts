import type { Edit, ElementRecord, Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';

/**
 * Amends an edit so that connectors stay true. One whose target goes stays where it was, and those
 * that are moved by themselves come loose. An end on a missing element or on a connector is refused.
 */
export function keepAttached({ scene, store, types }: Editor, edit: Edit): Edit {
  const records = [...(edit.put ?? [])];
  const connectors = records.filter((record) => types.isConnector(record));
  if (connectors.length === 0 && (!edit.remove || scene.attachments.isEmpty))
    return { ...edit, put: records };
  const put = new Map(records.map((record) => [record.id, record]));
  const removed = new Set(edit.remove);

  const isOnlyMoved = (record: ElementRecord): boolean => {
    const before = store.get(record.id);
    return (
      before?.props === record.props &&
      before.parent === record.parent &&
      before.localTransform !== record.localTransform
    );
  };
  const comeLoose = connectors.length === records.length && connectors.every(isOnlyMoved);
  for (const record of connectors) {
    const before = store.get(record.id);
    if (comeLoose) put.set(record.id, { ...record, props: types.released(before!, () => false).props });
    if (before?.props === record.props) continue;
    const held = before ? scene.attachments.leadersOf(scene.get(record.id)!) : [];
    types.relinked(record, (id) => (held.includes(id) ? id : checkedTarget(id)));
  }
  for (const id of removed) {
    for (const view of scene.attachments.of(id)) {
      if (!removed.has(view.id))
        put.set(
          view.id,
          types.released(put.get(view.id) ?? view.record, (target) => !removed.has(target)),
        );
    }
  }
  return { put: put.values(), remove: removed };

  function checkedTarget(id: Id): Id {
    const target = put.get(id) ?? store.get(id);
    if (!target) throw new Error(`There is no element with the id "${id}" for an arrow to end on.`);
    if (types.isConnector(target)) throw new Error(`An arrow cannot end on another arrow, as "${id}" is.`);
    return id;
  }
}
