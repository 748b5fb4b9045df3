import { assetOf, type AssetHash, type AssetStore, type ElementRecord } from '@warpboard/document';
import type { Remark } from '@warpboard/editor';
import type { Camera } from '@warpboard/renderer';

/** A whole board, or a part of one, apart from any editor. */
export interface Board {
  readonly name?: string | undefined;
  readonly camera?: Camera | undefined;
  readonly records: readonly ElementRecord[];
  /** The original bytes of its pictures. */
  readonly assets: ReadonlyMap<AssetHash, Blob>;
}

/** A board from a file, which has passed the gate. */
export interface Reading extends Board {
  readonly remarks: readonly Remark[];
  /** A library file has these, and no records of its own. Their pictures are in `assets`. */
  readonly library?: readonly LibraryItem[] | undefined;
}

/** Some elements that are kept to be used again. */
export interface LibraryItem {
  /** The same for the same item, however often its file is read. */
  readonly key: string;
  readonly name: string;
  readonly records: readonly ElementRecord[];
}

/** In bytes, and far above real use. A file beyond them is refused. */
export const FILE_LIMITS = { size: 4e9, unpacked: 4e9, elements: 2e9 };

export const DAMAGED = 'It is damaged or cut short.';

/** The records with the pictures that they show. One whose file is missing goes without. */
export async function boardOf(records: readonly ElementRecord[], store: AssetStore): Promise<Board> {
  const assets = new Map<AssetHash, Blob>();
  for (const hash of new Set(records.map(assetOf))) {
    const blob = hash && (await store.get(hash));
    if (blob) assets.set(hash, blob);
  }
  return { records, assets };
}

/** A name that every system allows for a file. */
export const fileNameOf = (name: string | undefined, extension: string): string =>
  `${
    name
      ?.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ')
      .replace(/^[. ]+/, '')
      .trim()
      .slice(0, 100) || 'Board'
  }.${extension}`;
