import { Signal } from '@warpboard/editor-utils';
import type { ElementRecord } from './record';

/** The SHA-256 of a file's bytes, in hex. */
export type AssetHash = string;

export interface Asset {
  readonly hash: AssetHash;
  /** A copy: a File only points at the disk, and becomes unreadable once it is moved or edited there. */
  readonly blob: Blob;
}

/** The browser's own hash is several times faster, but is missing on plain HTTP. */
export async function toAsset(bytes: Uint8Array<ArrayBuffer>, type: string): Promise<Asset> {
  const digest = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha2.js')).sha256(bytes);
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { hash, blob: new Blob([bytes], { type }) };
}

/** An element that shows an asset names it in this prop. */
export const assetOf = ({ props }: ElementRecord): AssetHash | undefined =>
  typeof props.asset === 'string' && props.asset ? props.asset : undefined;

/** The original bytes of images, each kept once. */
export class AssetStore {
  readonly added = new Signal<Asset>();
  /** Where to look for an asset that was not added since the board was opened. */
  fetchStored: ((hash: AssetHash) => Promise<Blob | undefined>) | undefined;
  /** Replaceable, since the default runs on this thread. */
  copyAndHash = async (file: Blob): Promise<Asset> =>
    toAsset(new Uint8Array(await file.arrayBuffer()), file.type);
  private readonly blobs = new Map<AssetHash, Blob>();

  async add(file: Blob): Promise<AssetHash> {
    return this.keep(await this.copyAndHash(file));
  }

  /** Adds an asset that is already hashed. */
  keep({ hash, blob }: Asset): AssetHash {
    if (!this.blobs.has(hash)) {
      this.blobs.set(hash, blob);
      this.added.emit({ hash, blob });
    }
    return hash;
  }

  /** Only what was added since the board was opened. */
  peek(hash: AssetHash): Blob | undefined {
    return this.blobs.get(hash);
  }

  async get(hash: AssetHash): Promise<Blob | undefined> {
    return this.blobs.get(hash) ?? this.fetchStored?.(hash);
  }
}
