import { compareOrder, ordersAbove, type ElementRecord } from '@warpboard/document';
import { Matrix } from '@warpboard/editor-utils';
import type { Editor } from '../editor';

/** Admitted records under new ids, moved by a world matrix, and above all others. Nothing is committed. */
export function adoptRecords(
  editor: Editor,
  records: readonly ElementRecord[],
  matrix: Matrix,
): ElementRecord[] {
  const ids = new Map(records.map(({ id }) => [id, editor.createId()]));
  const roots = records.filter(({ parent }) => parent === undefined).sort(compareOrder);
  const keys = ordersAbove(editor.scene.topOrder, roots.length);
  const orders = new Map(roots.map((root, i) => [root, keys[i]!]));
  return records.map((record) => {
    const place =
      record.parent === undefined
        ? {
            order: orders.get(record)!,
            localTransform: Matrix.from(record.localTransform).prepend(matrix).toArray(),
          }
        : { parent: ids.get(record.parent) };
    return editor.types.relinked({ ...record, id: ids.get(record.id)!, ...place }, (id) => ids.get(id));
  });
}
