import {
  keysUnder,
  type BoardId,
  type BoardInfo,
  type ReadAccess,
  type Snapshot,
  type WriteAccess,
} from './database';

const INTERVAL_MS = 5 * 60_000;
const MAX_SNAPSHOTS = 40;

/** The one that would be missed least: the gaps that remain grow with age. The oldest and the newest stay. */
function mostDispensable(snapshots: readonly Snapshot[], now: number): number {
  const loss = (i: number): number =>
    (snapshots[i + 1]!.editedAt - snapshots[i - 1]!.editedAt) / (now - snapshots[i]!.editedAt + INTERVAL_MS);
  let least = 1;
  for (let i = 2; i < snapshots.length - 1; i++) if (loss(i) < loss(least)) least = i;
  return least;
}

/** The board's snapshots, with one of its present state if that is due. Taking one copies nothing. */
export async function snapshotsBeforeWrite(
  transaction: WriteAccess,
  { id, revision, createdAt, editedAt, snapshots }: BoardInfo,
  isWanted: boolean,
): Promise<readonly Snapshot[]> {
  const now = Date.now();
  const isDue = isWanted || now - (snapshots.at(-1)?.takenAt ?? createdAt) >= INTERVAL_MS;
  if (!isDue || revision === 0) return snapshots;
  const all = [...snapshots, { revision, editedAt, takenAt: now }];
  if (all.length <= MAX_SNAPSHOTS) return all;

  const index = mostDispensable(all, now);
  const [earlier, dropped] = [all[index - 1]!.revision, all[index]!.revision];
  const past = transaction.objectStore('past');
  // A block that the earlier snapshot lacks was the same in both.
  for (const key of await past.getAllKeys(keysUnder(id, dropped))) {
    if (!(await past.getKey([id, earlier, key[2]])))
      await past.put((await past.get(key))!, [id, earlier, key[2]]);
  }
  await past.delete(keysUnder(id, dropped));
  return all.toSpliced(index, 1);
}

/** The JSON of every block as it was at a snapshot. */
export async function blocksAt(transaction: ReadAccess, id: BoardId, revision: number): Promise<string[]> {
  const [past, blocks] = [transaction.objectStore('past'), transaction.objectStore('blocks')];
  const earliest = new Map<string, [BoardId, number, string]>();
  for (const key of await past.getAllKeys(IDBKeyRange.bound([id, revision], [id, []])))
    if (!earliest.has(key[2])) earliest.set(key[2], key);
  const keys = await blocks.getAllKeys(keysUnder(id));
  return Promise.all(
    keys.map(async (key) =>
      earliest.has(key[1]) ? (await past.get(earliest.get(key[1])!))! : (await blocks.get(key))!.json,
    ),
  );
}
