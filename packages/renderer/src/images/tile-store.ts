import type { AssetHash } from '@warpboard/document';
import { isThumbnail, tileName, type Tile } from './pyramid';

export interface LoadedTile extends Tile {
  readonly bitmap: ImageBitmap;
}

interface Entry {
  readonly tile: LoadedTile;
  usedIn: number;
}

const keyOf = (asset: AssetHash, tile: Tile): string => `${asset}/${tileName(tile)}`;

export const bytesOf = (tiles: readonly Tile[]): number =>
  tiles.reduce((sum, { held }) => sum + 4 * held.width * held.height, 0);

/** Bitmaps, with the round in which each was last used. */
export class TileStore {
  bytes = 0;
  round = 0;
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly beforeClosing: (bitmap: ImageBitmap) => void) {}

  /** Also keeps the tile for the rest of this round. */
  use(asset: AssetHash, tile: Tile): LoadedTile | undefined {
    const entry = this.entries.get(keyOf(asset, tile));
    if (entry) entry.usedIn = this.round;
    return entry?.tile;
  }

  /** Takes over the bitmap. */
  add(asset: AssetHash, tile: LoadedTile): void {
    if (this.use(asset, tile)) return this.refuse(tile);
    this.entries.set(keyOf(asset, tile), { tile, usedIn: this.round });
    this.bytes += bytesOf([tile]);
  }

  /** Drops the least recently used tiles, thumbnails last, unless those of this round alone are too many. */
  shrinkTo(limit: number): boolean {
    if (this.bytes <= limit) return true;
    const unused = [...this.entries].filter(([, { usedIn }]) => usedIn < this.round);
    if (this.bytes - bytesOf(unused.map(([, { tile }]) => tile)) > limit) return false;
    unused.sort(
      ([, a], [, b]) => Number(isThumbnail(a.tile)) - Number(isThumbnail(b.tile)) || a.usedIn - b.usedIn,
    );
    for (const [key, { tile }] of unused) if (this.bytes > limit) this.drop(key, tile);
    return true;
  }

  refuse({ bitmap }: LoadedTile): void {
    this.beforeClosing(bitmap);
    bitmap.close();
  }

  clear(): void {
    for (const [key, { tile }] of this.entries) this.drop(key, tile);
  }

  private drop(key: string, tile: LoadedTile): void {
    this.entries.delete(key);
    this.bytes -= bytesOf([tile]);
    this.refuse(tile);
  }
}
