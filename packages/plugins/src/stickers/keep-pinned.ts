import type { Edit, ElementRecord, Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isImage, isSticker } from '../picture/selected-picture';
import { centreOf, hostOf, pinned, pinOf, spotUnder, type Standing } from './pinning';

const isSamePlace = (a: ElementRecord, b: ElementRecord): boolean =>
  a.localTransform === b.localTransform && a.width === b.width && a.height === b.height;

/**
 * Amends an edit so that pins stay true. A sticker that is moved without its host is pinned anew
 * where it was put, and one whose host goes, or stops being an image, stays behind where it stood.
 */
export function keepPinned(editor: Editor, edit: Edit): Edit {
  const { scene } = editor;
  if (scene.followers.isEmpty) return edit;
  const put = new Map<Id, ElementRecord>();
  for (const record of edit.put ?? []) put.set(record.id, record);
  const removed = new Set(edit.remove);

  const isMoved = (view: ViewModel | undefined): boolean =>
    !!view && (!isSamePlace(put.get(view.id) ?? view.record, view.record) || isMoved(view.parent));
  const worldAfter = (id: Id | undefined): Matrix | undefined => {
    const record = id === undefined ? undefined : (put.get(id) ?? editor.store.get(id));
    return record && Matrix.from(record.localTransform).prepend(worldAfter(record.parent) ?? Matrix.IDENTITY);
  };
  const standingAfter = (view: ViewModel, record: ElementRecord): Standing => {
    const parentWorld = worldAfter(record.parent);
    const local =
      record.localTransform === view.record.localTransform ? view.local : Matrix.from(record.localTransform);
    return { record, parentWorld, world: local.prepend(parentWorld ?? Matrix.IDENTITY) };
  };

  for (const view of scene.followers.all.filter((view) => isSticker(editor, view))) {
    const record = put.get(view.id) ?? view.record;
    const pin = pinOf(record);
    const hostView = pin && scene.get(pin.host);
    if (removed.has(view.id) || pin !== pinOf(view.record) || !isImage(editor, hostView)) continue;
    if (
      removed.has(hostView.id) ||
      editor.types.of(put.get(hostView.id) ?? hostView.record)?.picture !== 'host'
    ) {
      put.set(view.id, pinned(editor, standingAfter(view, record)));
    } else if (isMoved(view) && !isMoved(hostView)) {
      const standing = standingAfter(view, record);
      const host = hostOf(editor, hostView);
      const spot = (pin!.face === undefined && spotUnder(host, centreOf(standing))) || pin;
      put.set(view.id, pinned(editor, standing, { host, spot }));
    }
  }
  return { put: put.values(), remove: removed };
}
