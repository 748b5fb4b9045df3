import { blockOf, type AssetHash, type ElementRecord, type Id } from '@warpboard/document';
import type { Camera } from '@warpboard/renderer';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const FORMAT_VERSION = 1;

interface Schema extends DBSchema {
  /** The records of one block of ids, as a JSON array. A row each would be far slower to write and to read. */
  blocks: { key: string; value: string };
  assets: { key: AssetHash; value: Blob };
  settings: { key: 'camera'; value: Camera };
}

export interface Unsaved {
  /** No record means deleted. */
  readonly records: Map<Id, ElementRecord | undefined>;
  readonly assets: Map<AssetHash, Blob>;
}

/** One board in IndexedDB. */
export class BoardDatabase {
  static async open(name: string): Promise<BoardDatabase> {
    const database = await openDB<Schema>(name, FORMAT_VERSION, {
      upgrade(created) {
        for (const store of ['blocks', 'assets', 'settings'] as const) created.createObjectStore(store);
      },
    });
    return new BoardDatabase(database);
  }

  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  readBlocks(): Promise<string[]> {
    return this.database.getAll('blocks');
  }

  readAsset(hash: AssetHash): Promise<Blob | undefined> {
    return this.database.get('assets', hash);
  }

  readCamera(): Promise<Camera | undefined> {
    return this.database.get('settings', 'camera');
  }

  async writeCamera(camera: Camera): Promise<void> {
    const transaction = this.database.transaction('settings', 'readwrite');
    const put = transaction.store.put(camera, 'camera');
    // Committing by hand lets the write finish even if the page is closing.
    transaction.commit();
    await Promise.all([put, transaction.done]);
  }

  /**
   * Saves all or nothing. Each block is read, changed and written back in a task of its own, so a
   * large save never blocks input, and what another tab saved in the same block is kept.
   */
  async write({ records, assets }: Unsaved): Promise<void> {
    const changedIds = new Map<string, Id[]>();
    for (const id of records.keys()) {
      const ids = changedIds.get(blockOf(id));
      if (ids) ids.push(id);
      else changedIds.set(blockOf(id), [id]);
    }

    const transaction = this.database.transaction(['blocks', 'assets'], 'readwrite');
    const blocks = transaction.objectStore('blocks');
    const writeBlock = async ([key, ids]: [string, Id[]]): Promise<unknown> => {
      const stored = JSON.parse((await blocks.get(key)) ?? '[]') as ElementRecord[];
      const block = [
        ...stored.filter(({ id }) => !records.has(id)),
        ...ids.flatMap((id) => records.get(id) ?? []),
      ];
      return block.length > 0 ? blocks.put(JSON.stringify(block), key) : blocks.delete(key);
    };
    const writeAsset = async ([hash, blob]: [AssetHash, Blob]): Promise<unknown> =>
      transaction.objectStore('assets').put(blob, hash);
    try {
      await Promise.all([
        transaction.done,
        ...[...assets].map(writeAsset),
        ...[...changedIds].map(writeBlock),
      ]);
    } catch (error) {
      // A request that fails aborts the transaction by itself, but an exception between requests does not.
      try {
        transaction.abort();
      } catch {
        // It has already ended.
      }
      throw error;
    }
  }

  close(): void {
    this.database.close();
  }
}
