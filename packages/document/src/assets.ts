import { Signal } from '@warpboard/editor-utils';

/** The SHA-256 of a file's bytes, in hex. */
export type AssetHash = string;

/** The original bytes of images, each kept once. */
export class AssetStore {
  readonly added = new Signal<{ hash: AssetHash; blob: Blob }>();
  /** Where to look for an asset that was not added since the board was opened. */
  fetchStored: ((hash: AssetHash) => Promise<Blob | undefined>) | undefined;
  private readonly blobs = new Map<AssetHash, Blob>();

  async add(file: Blob): Promise<AssetHash> {
    const bytes = await file.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
    const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
    if (!this.blobs.has(hash)) {
      // A File only points at the disk, and becomes unreadable once it is moved or edited there.
      const blob = new Blob([bytes], { type: file.type });
      this.blobs.set(hash, blob);
      this.added.emit({ hash, blob });
    }
    return hash;
  }

  async get(hash: AssetHash): Promise<Blob | undefined> {
    return this.blobs.get(hash) ?? this.fetchStored?.(hash);
  }
}
