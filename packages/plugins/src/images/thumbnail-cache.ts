import type { AssetHash } from '@warpboard/document';
import type { Tile } from '@warpboard/renderer';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** About 200 MB of photos' thumbnails. The oldest make way. */
const MAX_THUMBNAILS = 2000;
/** Storage that is blocked may never answer. */
const PATIENCE_MS = 3000;

interface Schema extends DBSchema {
  thumbnails: { key: AssetHash; value: { png: Blob; savedAt: number }; indexes: { savedAt: number } };
}

/** Lets a board of photos open without decoding them. It is disposable, so no failure here is an error. */
export class ThumbnailCache {
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  private pending = 0;

  get isBusy(): boolean {
    return this.pending > 0;
  }

  read(asset: AssetHash, { held }: Tile): Promise<ImageBitmap | undefined> {
    return this.attempt(async (database) => {
      const stored = await database.get('thumbnails', asset);
      const bitmap = stored && (await createImageBitmap(stored.png, { premultiplyAlpha: 'premultiply' }));
      if (bitmap?.width === held.width && bitmap.height === held.height) return bitmap;
      bitmap?.close();
      return undefined;
    });
  }

  write(asset: AssetHash, png: Blob): void {
    void this.attempt(async (database) => {
      await database.put('thumbnails', { png, savedAt: Date.now() }, asset);
      if ((await database.count('thumbnails')) <= MAX_THUMBNAILS) return;
      const oldest = await database.getAllKeysFromIndex('thumbnails', 'savedAt', null, MAX_THUMBNAILS / 10);
      await Promise.all(oldest.map((key) => database.delete('thumbnails', key)));
    });
  }

  close(): void {
    void this.database?.then(
      (database) => database.close(),
      () => undefined,
    );
  }

  private async attempt<Result>(
    work: (database: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<undefined>(
      (resolve) => (timer = setTimeout(() => resolve(undefined), PATIENCE_MS)),
    );
    this.pending++;
    try {
      this.database ??= openDB<Schema>('warpboard-thumbnails', 1, {
        upgrade: (created) => void created.createObjectStore('thumbnails').createIndex('savedAt', 'savedAt'),
        blocking: () => this.close(),
      });
      return await Promise.race([this.database.then(work), timeout]);
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
      this.pending--;
    }
  }
}
