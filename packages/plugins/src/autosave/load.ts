import { faultyFieldOf, type ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { BoardDatabase, Unsaved } from './board-database';

/** A block that cannot be read counts as one damaged record. */
function parseBlock(block: string): unknown {
  try {
    return JSON.parse(block);
  } catch {
    return null;
  }
}

/** Brings the stored board into an editor. What cannot be read stays in storage, untouched. */
export async function load(
  editor: Editor,
  database: BoardDatabase,
  rescued: Unsaved['records'],
): Promise<void> {
  const blocks = await database.readBlocks();
  const stored = [...blocks.flatMap(parseBlock), ...[...rescued.values()].filter(Boolean)];
  const records = stored.filter((record): record is ElementRecord => !faultyFieldOf(record));
  const deleted = [...rescued.keys()].filter((id) => !rescued.get(id));
  editor.store.transact({ put: records, remove: deleted }, 'load');

  if (records.length < stored.length)
    editor.notices.emit({ kind: 'error', text: 'Part of the stored board is damaged and cannot be shown.' });
}
