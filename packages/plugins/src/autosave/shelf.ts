import type { Asset, AssetHash } from '@warpboard/document';
import { Signal } from '@warpboard/editor-utils';
import { Database, keysUnder, newBoardInfo, type BoardId, type BoardInfo } from './database';
import { writeAsset } from './write-edits';

const MAX_NAME_LENGTH = 200;

/** All the boards in this browser. */
export class Shelf {
  readonly database = new Database();
  /** A board has been written to, by this tab or another. */
  readonly changed = new Signal<{ id: BoardId; isByThisTab: boolean }>();
  private readonly channel = new BroadcastChannel('warpboard');

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<BoardId>) =>
      this.changed.emit({ id: data, isByThisTab: false });
  }

  /** The last edited first, the trash included. */
  async list(): Promise<BoardInfo[]> {
    const boards = await this.database.read(['boards'], (transaction) =>
      transaction.objectStore('boards').getAll(),
    );
    return boards.sort((a, b) => b.editedAt - a.editedAt);
  }

  rename(id: BoardId, name: string): Promise<void> {
    return this.update(id, { name: name.trim().slice(0, MAX_NAME_LENGTH) || undefined });
  }

  setTrashed(id: BoardId, isTrashed: boolean): Promise<void> {
    return this.update(id, { trashedAt: isTrashed ? Date.now() : undefined });
  }

  /** Deletes a board that is in the trash for good, with the pictures that no other board has shown. */
  async purge(id: BoardId): Promise<void> {
    await this.database.write(
      ['boards', 'blocks', 'stamps', 'past', 'assets', 'uses', 'extras'],
      async (transaction) => {
        if (!(await transaction.objectStore('boards').get(id))?.trashedAt) return;
        const uses = await transaction.objectStore('uses').getAllKeys();
        const needed = new Set(uses.filter(([board]) => board !== id).map(([, hash]) => hash));
        await Promise.all([
          transaction.objectStore('boards').delete(id),
          ...(['blocks', 'stamps', 'past', 'uses', 'extras'] as const).map((name) =>
            transaction.objectStore(name).delete(keysUnder(id)),
          ),
          ...uses
            .filter(([, hash]) => !needed.has(hash))
            .map(([, hash]) => transaction.objectStore('assets').delete(hash)),
        ]);
      },
    );
    this.announce(id);
  }

  /** Only a picture that the board has shown. Anyone on a shared board can name a hash, and would be sent its file. */
  readAsset(id: BoardId, hash: AssetHash): Promise<Blob | undefined> {
    return this.database.read(
      ['assets', 'uses'],
      async (transaction) =>
        (await transaction.objectStore('uses').get([id, hash])) &&
        transaction.objectStore('assets').get(hash),
    );
  }

  /** For a picture that comes long after the element that shows it. */
  async keepAsset(id: BoardId, asset: Asset): Promise<void> {
    await this.database.write(['assets', 'uses'], (transaction) => writeAsset(transaction, id, asset));
  }

  /** `Value` is the caller's word for what it has kept under that name. */
  readExtra<Value>(id: BoardId, name: string): Promise<Value | undefined> {
    return this.database.read(
      ['extras'],
      async (transaction) => (await transaction.objectStore('extras').get([id, name])) as Value | undefined,
    );
  }

  /** For what is no great loss if the power fails. */
  async writeExtra(id: BoardId, name: string, value: unknown): Promise<void> {
    await this.database.write(
      ['extras'],
      (transaction) => transaction.objectStore('extras').put(value, [id, name]),
      'relaxed',
    );
  }

  close(): void {
    this.channel.close();
    this.database.close();
  }

  announce(id: BoardId): void {
    this.channel.postMessage(id);
    this.changed.emit({ id, isByThisTab: true });
  }

  private async update(id: BoardId, fields: Partial<BoardInfo>): Promise<void> {
    await this.database.write(['boards'], async (transaction) => {
      const boards = transaction.objectStore('boards');
      await boards.put({ ...((await boards.get(id)) ?? newBoardInfo(id)), ...fields }, id);
    });
    this.announce(id);
  }
}
