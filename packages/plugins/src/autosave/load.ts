import { recordSchema, type ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { BoardDatabase } from './board-database';

/** Brings the stored board and camera into an editor. What cannot be read stays in storage, untouched. */
export async function load(editor: Editor, database: BoardDatabase): Promise<void> {
  const [blocks, camera] = await Promise.all([database.readBlocks(), database.readCamera()]);
  const stored = blocks.flatMap((block) => JSON.parse(block) as unknown[]);
  const records = stored.filter((record): record is ElementRecord => recordSchema.safeParse(record).success);
  editor.store.transact({ put: records }, 'load');
  if (camera) editor.viewport.setCamera(camera);

  const damaged = stored.length - records.length;
  if (damaged > 0)
    editor.notices.emit({ kind: 'error', text: `Damaged elements that cannot be shown: ${damaged}.` });
}
