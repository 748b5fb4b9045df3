import { sharedProps, type ElementRecord } from '@warpboard/document';
import { Job } from '@warpboard/editor-utils';
import { isRecord, valuesIn, type StoredRecords } from './blocks';
import { type Database, keysUnder, type BoardId, type BoardInfo } from './database';
import { blocksAt } from './snapshots';

export interface News {
  readonly info: BoardInfo | undefined;
  readonly records: StoredRecords;
  readonly isDamaged: boolean;
}

/** The records of the blocks that have been written since a revision. What cannot be read stays in storage, untouched. */
export async function readSince(database: Database, id: BoardId, known: number): Promise<News> {
  const [info, blocks] = await database.read(['boards', 'blocks', 'stamps'], async (transaction) => {
    const [stored, stamps, range] = [
      transaction.objectStore('blocks'),
      transaction.objectStore('stamps'),
      keysUnder(id),
    ];
    const found = await transaction.objectStore('boards').get(id);
    if (!found || found.revision <= known) return [found, []] as const;
    if (known === 0) return [found, await stored.getAll(range)] as const;
    const [keys, revisions] = await Promise.all([stamps.getAllKeys(range), stamps.getAll(range)]);
    const changed = keys.filter((_, i) => revisions[i]! > known);
    return [found, await Promise.all(changed.map(async (key) => (await stored.get(key))!))] as const;
  });

  const records: StoredRecords = new Map();
  const job = new Job();
  let isDamaged = false;
  for (const { ids, json } of blocks) {
    valuesIn(json).forEach((value, i) => {
      if (isRecord(value)) records.set(value.id, Object.assign(value, { props: sharedProps(value.props) }));
      else if (value !== null) isDamaged = true;
      else if (known > 0) records.set(ids[i]!, undefined);
    });
    await job.breathe(0);
  }
  return { info, records, isDamaged };
}

export async function readSnapshot(
  database: Database,
  id: BoardId,
  revision: number,
): Promise<ElementRecord[]> {
  const blocks = await database.read(['boards', 'blocks', 'past'], async (transaction) => {
    const info = await transaction.objectStore('boards').get(id);
    if (!info?.snapshots.some((snapshot) => snapshot.revision === revision))
      throw new Error('That version is no longer kept.');
    return blocksAt(transaction, id, revision);
  });
  const records: ElementRecord[] = [];
  const job = new Job();
  for (const json of blocks) {
    for (const value of valuesIn(json)) if (isRecord(value)) records.push(value);
    await job.breathe(0);
  }
  return records;
}
