import type { AssetHash, Id } from '@warpboard/document';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

const NAME = 'warpboard';
const FORMAT_VERSION = 1;

export type BoardId = string;

/** The board as it was at one revision. */
export interface Snapshot {
  readonly revision: number;
  /** When that revision was made, and when the next one was. */
  readonly editedAt: number;
  readonly takenAt: number;
}

export interface BoardInfo {
  readonly id: BoardId;
  readonly name?: string | undefined;
  readonly createdAt: number;
  readonly editedAt: number;
  readonly trashedAt?: number | undefined;
  /** Counts the writes of its elements. */
  readonly revision: number;
  /** Oldest first. */
  readonly snapshots: readonly Snapshot[];
  /** For the last few pages that wrote to it, how many of their commits it holds. */
  readonly writers: readonly (readonly [page: string, commits: number])[];
}

/** The records whose ids begin alike. A row each would be far slower to write and to read. */
export interface Block {
  readonly revision: number;
  readonly ids: readonly Id[];
  /** A JSON array with a line for each id: its record or, once it is deleted, null. */
  readonly json: string;
}

interface Schema extends DBSchema {
  boards: { key: BoardId; value: BoardInfo };
  blocks: { key: [BoardId, string]; value: Block };
  /** Each block's revision again, so that a tab can tell what has changed without reading it all. */
  stamps: { key: [BoardId, string]; value: number };
  /** A block's JSON as it was at a snapshot, if it changed before the next one. */
  past: { key: [BoardId, number, string]; value: string };
  assets: { key: AssetHash; value: Blob };
  uses: { key: [BoardId, AssetHash]; value: true };
  /** What else belongs to a board, such as its camera, by name. */
  extras: { key: [BoardId, string]; value: unknown };
}

const STORES = ['boards', 'blocks', 'stamps', 'past', 'assets', 'uses', 'extras'] as const;

type Stores = StoreNames<Schema>[];
export type ReadAccess = IDBPTransaction<Schema, Stores, 'readonly' | 'readwrite'>;
export type WriteAccess = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** All the keys that begin so. An array sorts after every number and string. */
export const keysUnder = (...start: (string | number)[]): IDBKeyRange =>
  IDBKeyRange.bound(start, [...start, []]);

export function newBoardInfo(id: BoardId): BoardInfo {
  const now = Date.now();
  return { id, createdAt: now, editedAt: now, revision: 0, snapshots: [], writers: [] };
}

/** The one IndexedDB database of all boards. It opens again whenever it has been closed or has failed to. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  async read<Result>(stores: Stores, work: (transaction: ReadAccess) => Promise<Result>): Promise<Result> {
    const transaction = await this.begin((database) => database.transaction(stores));
    return (await Promise.all([work(transaction), transaction.done]))[0];
  }

  /** All or nothing. With `strict`, it resolves only once the disk has it. */
  async write<Result>(
    stores: Stores,
    work: (transaction: WriteAccess) => Promise<Result>,
    durability: IDBTransactionDurability = 'strict',
  ): Promise<Result> {
    const transaction = await this.begin((database) =>
      database.transaction(stores, 'readwrite', { durability }),
    );
    try {
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      const cause = transaction.error ?? error;
      // A request that fails aborts the transaction by itself, but an exception between requests does not.
      try {
        transaction.abort();
      } catch {
        // It has already ended.
      }
      throw cause;
    }
  }

  /** Writes that are under way still finish. */
  close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private async begin<Transaction>(
    start: (database: IDBPDatabase<Schema>) => Transaction,
  ): Promise<Transaction> {
    try {
      return start(await (this.connection ??= this.open()));
    } catch (error) {
      this.connection = undefined;
      throw error;
    }
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.connection = undefined);
    const database = await openDB<Schema>(NAME, FORMAT_VERSION, {
      upgrade(created) {
        for (const store of STORES) created.createObjectStore(store);
      },
      terminated: forget,
      blocking() {
        database.close();
        forget();
      },
    });
    return database;
  }
}

export function describeFailure(error: unknown): string {
  const { name } = error as Partial<Error>;
  if (name === 'QuotaExceededError') return "The browser's storage is full.";
  if (name === 'VersionError')
    return 'A newer version of Warpboard has used this browser, so reload the page.';
  return "The browser's storage cannot be used.";
}
