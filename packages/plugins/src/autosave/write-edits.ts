import type { Asset, AssetHash, Change } from '@warpboard/document';
import { byBlock, changedBlock } from './blocks';
import { newBoardInfo, type BoardId, type BoardInfo, type Database, type WriteAccess } from './database';
import { snapshotsBeforeWrite } from './snapshots';

const MAX_WRITERS = 16;
/** With more under way, a frame would wait behind them all. */
const BLOCKS_AT_ONCE = 12;

export interface Edits {
  readonly changes: Iterable<Change>;
  readonly assets: ReadonlyMap<AssetHash, Blob>;
  /** The revision that the changes were made on. */
  readonly known: number;
  readonly writer: BoardInfo['writers'][number];
  readonly wantsSnapshot: boolean;
}

/** The stored board is gone, or is no longer the one that the edits were made on. */
export class BoardVanished extends Error {}

/** Saves all or nothing. Each block is changed in a task of its own, so a large save never blocks input. */
export function writeEdits(database: Database, id: BoardId, edits: Edits): Promise<BoardInfo> {
  const { changes, assets, known, writer, wantsSnapshot } = edits;
  return database.write(['boards', 'blocks', 'stamps', 'past', 'assets', 'uses'], async (transaction) => {
    const before = (await transaction.objectStore('boards').get(id)) ?? newBoardInfo(id);
    if (before.revision < known) throw new BoardVanished();
    const revision = before.revision + 1;
    const snapshots = await snapshotsBeforeWrite(transaction, before, wantsSnapshot);
    const snapshot = snapshots.at(-1)?.revision;

    const writeBlock = async ([name, ofBlock]: [string, Change[]]): Promise<unknown> => {
      const old = await transaction.objectStore('blocks').get([id, name]);
      const isFirstChange = snapshot !== undefined && (old?.revision ?? 0) <= snapshot;
      return Promise.all([
        transaction.objectStore('blocks').put(changedBlock(old, ofBlock, known, revision), [id, name]),
        transaction.objectStore('stamps').put(revision, [id, name]),
        isFirstChange && transaction.objectStore('past').put(old?.json ?? '[]', [id, snapshot, name]),
      ]);
    };
    const queue = byBlock(changes).entries();
    const writeBlocks = async (): Promise<void> => {
      for (const block of queue) await writeBlock(block);
    };
    await Promise.all([
      ...[...assets].map(([hash, blob]) => writeAsset(transaction, id, { hash, blob })),
      ...Array.from({ length: BLOCKS_AT_ONCE }, writeBlocks),
    ]);

    const writers = [...before.writers.filter(([page]) => page !== writer[0]), writer].slice(-MAX_WRITERS);
    // A board that is being worked on must not be emptied out with the trash.
    const info = { ...before, revision, snapshots, writers, editedAt: Date.now(), trashedAt: undefined };
    await transaction.objectStore('boards').put(info, id);
    return info;
  });
}

export async function writeAsset(
  transaction: WriteAccess,
  id: BoardId,
  { hash, blob }: Asset,
): Promise<unknown> {
  if (!(await transaction.objectStore('assets').getKey(hash)))
    await transaction.objectStore('assets').put(blob, hash);
  return transaction.objectStore('uses').put(true, [id, hash]);
}
