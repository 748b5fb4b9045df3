import type { AssetHash } from '@warpboard/document';
import { admit, Remarks, type Editor } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import type { Board } from '@warpboard/formats';

/** A file in any format that can be opened, or what `getBoard` gives. The records may have been through JSON. */
export type BoardSource =
  | Blob
  | (Pick<Board, 'name' | 'camera'> & {
      readonly records: readonly unknown[];
      readonly assets?: ReadonlyMap<AssetHash, Blob>;
    });

/** Gives an empty editor a board that has passed the gate, with nothing to undo. */
export function fill(editor: Editor, { name, camera, records, assets }: Board): void {
  for (const [hash, blob] of assets) editor.assets.keep({ hash, blob });
  editor.store.transact({ put: records }, 'remote');
  // The board itself says so if storage fails.
  if (name) editor.stored?.rename(name).catch(() => undefined);
  if (camera) editor.viewport.setCamera(camera);
  if (!camera || !editor.scene.hasInkIn(editor.viewport.visibleRect))
    editor.zoomToFit(undefined, { maxZoom: 1, duration: 0 });
}

/** The same for a board from anywhere. It rejects with the cause if that cannot be read. */
export async function fillFrom(editor: Editor, source: BoardSource): Promise<void> {
  if (source instanceof Blob) {
    const file = source instanceof File ? source : new File([source], 'Board');
    const reading = await editor.readBoard(file);
    editor.showRemarks(file.name, reading.remarks);
    return fill(editor, reading);
  }
  if (!Array.isArray(source.records))
    throw new TypeError('A board must be a Blob, or have a list of records.');
  const remarks = new Remarks();
  const records = await new Job().run(admit(editor.types, source.records, remarks));
  editor.showRemarks(source.name ?? 'Board', remarks.all);
  // JSON turns a Map into an empty object.
  const assets = source.assets instanceof Map ? source.assets : new Map<AssetHash, Blob>();
  fill(editor, { ...source, records, assets });
}
