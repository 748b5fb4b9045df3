import { assetOf, type AssetHash } from '@warpboard/document';
import { Signal } from '@warpboard/editor-utils';
import type { LibraryItem } from '@warpboard/formats';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Each has its own pictures' bytes, so it needs nothing of any board or of any other item. */
export interface StoredItem extends LibraryItem {
  readonly assets: ReadonlyMap<AssetHash, Blob>;
  /** The greatest is listed first. */
  readonly rank: number;
}

interface Schema extends DBSchema {
  items: { key: string; value: StoredItem };
}

const NAME = 'warpboard-library';

/** The person's reusable items, shared by every board. Each is one row, so two tabs never overwrite each other. */
export class Library {
  /** Also when another tab has changed it. */
  readonly changed = new Signal<void>();
  private channel: BroadcastChannel | undefined;

  async list(): Promise<StoredItem[]> {
    const items = await this.use((database) => database.getAll('items'));
    return items.sort((a, b) => b.rank - a.rank);
  }

  /** All or none. An item that is there already is not doubled. */
  add(items: readonly LibraryItem[], assets: ReadonlyMap<AssetHash, Blob>): Promise<void> {
    const now = Date.now();
    return this.put(
      items.map((item, index) => {
        const own = item.records
          .flatMap((record) => assetOf(record) ?? [])
          .filter((hash) => assets.has(hash));
        return {
          ...item,
          rank: now - index / items.length,
          assets: new Map(own.map((hash) => [hash, assets.get(hash)!])),
        };
      }),
    );
  }

  put(items: readonly StoredItem[]): Promise<void> {
    return this.change((database) => {
      const { store, done } = database.transaction('items', 'readwrite');
      return Promise.all([...items.map((item) => store.put(item)), done]);
    });
  }

  remove(key: string): Promise<void> {
    return this.change((database) => database.delete('items', key));
  }

  close(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  private async change(work: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
    await this.use(work);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has none.
    this.channel?.postMessage(undefined);
    this.changed.emit();
  }

  private async use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    let database: IDBPDatabase<Schema> | undefined;
    try {
      database = await openDB<Schema>(NAME, 1, {
        upgrade: (fresh) => void fresh.createObjectStore('items', { keyPath: 'key' }),
      });
      if (!this.channel)
        (this.channel = new BroadcastChannel(NAME)).addEventListener('message', () => this.changed.emit());
      return await work(database);
    } catch (cause) {
      throw new Error('The library’s storage is full or unavailable.', { cause });
    } finally {
      database?.close();
    }
  }
}
