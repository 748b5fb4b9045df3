import type { AssetHash } from '@warpboard/document';
import { Signal, type Rect, type Size } from '@warpboard/editor-utils';
import { coarsestLevel, tilesOf, type Tile } from './pyramid';

/** With their mipmaps, the textures made from this many bytes of bitmaps stay under 512 MB. */
const MAX_BYTES = 352 * 2 ** 20;
const WHOLE: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** Gives one bitmap per tile, in order. */
export type DecodeTiles = (asset: AssetHash, tiles: readonly Tile[]) => Promise<ImageBitmap[]>;

export interface LoadedTile extends Tile {
  readonly bitmap: ImageBitmap;
}

interface Entry {
  readonly tile: LoadedTile;
  readonly isThumbnail: boolean;
  usedIn: number;
}

interface Wish {
  readonly pixels: Size;
  readonly tiles: Map<string, Tile>;
  readonly madeIn: number;
}

const keyOf = (asset: AssetHash, { level, own }: Tile): string => `${asset}/${level}/${own.x}/${own.y}`;
const bytesOf = ({ held }: Tile): number => 4 * held.width * held.height;

/** Decoded tiles of pictures, fetched when first wanted and dropped, least recently used first, when over budget. */
export class ImageCache {
  /** More of this picture can now be shown. */
  readonly loaded = new Signal<AssetHash>();
  readonly evicted = new Signal<ImageBitmap>();
  bytes = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly wishes = new Map<AssetHash, Wish>();
  private readonly broken = new Set<AssetHash>();
  private round = 0;
  private isDecoding = false;

  constructor(
    private readonly decode: DecodeTiles,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  get isBusy(): boolean {
    return this.isDecoding || this.wishes.size > 0;
  }

  /** The view has changed. Until it does, no tile in use is dropped, or a crowded view would load for ever. */
  releaseAll(): void {
    this.round++;
  }

  /** The best tiles at hand for a part of a picture. If they are coarser than `level`, better ones are sent for. */
  tilesFor(
    asset: AssetHash,
    pixels: Size,
    level: number,
    part: Rect,
  ): { tiles?: LoadedTile[]; isBest: boolean } {
    const coarsest = coarsestLevel(pixels);
    const atHand = (candidate: number): LoadedTile[] | undefined => {
      const entries = tilesOf(pixels, candidate, part).map((tile) => this.entries.get(keyOf(asset, tile)));
      if (!entries.every((entry) => entry !== undefined)) return undefined;
      for (const entry of entries) entry.usedIn = this.round;
      return entries.map((entry) => entry.tile);
    };
    const best = atHand(level);
    if (best) return { tiles: best, isBest: true };

    this.wishFor(asset, pixels, [...tilesOf(pixels, level, part), ...tilesOf(pixels, coarsest, WHOLE)]);
    let tiles: LoadedTile[] | undefined;
    for (let finer = level - 1; finer >= 0 && !tiles; finer--) tiles = atHand(finer);
    for (let coarser = level + 1; coarser <= coarsest && !tiles; coarser++) tiles = atHand(coarser);
    return { tiles, isBest: false };
  }

  destroy(): void {
    this.wishes.clear();
    for (const [key, entry] of this.entries) this.drop(key, entry);
  }

  private wishFor(asset: AssetHash, pixels: Size, tiles: readonly Tile[]): void {
    if (this.broken.has(asset)) return;
    const earlier = this.wishes.get(asset);
    // A wish from an earlier view is replaced, so that a zoom does not decode every level it passes.
    const wish = earlier?.madeIn === this.round ? earlier : { pixels, tiles: new Map(), madeIn: this.round };
    for (const tile of tiles) wish.tiles.set(keyOf(asset, tile), tile);
    this.wishes.delete(asset);
    this.wishes.set(asset, wish);
    if (this.isDecoding) return;
    this.isDecoding = true;
    // Not at once: the frame being painted may still add to the wish, and is using tiles that could be dropped.
    void Promise.resolve().then(() => this.grantWishes());
  }

  private async grantWishes(): Promise<void> {
    for (let next = [...this.wishes].at(-1); next; next = [...this.wishes].at(-1)) {
      const [asset, wish] = next;
      this.wishes.delete(asset);
      const missing = [...wish.tiles].filter(([key]) => !this.entries.has(key)).map(([, tile]) => tile);
      const isThumbnail = (tile: Tile): boolean => tile.level === coarsestLevel(wish.pixels);
      const tiles = this.makeRoom(missing) ? missing : missing.filter(isThumbnail);
      if (tiles.length === 0) continue;
      try {
        const bitmaps = await this.decode(asset, tiles);
        tiles.forEach((tile, i) => {
          const entry = {
            tile: { ...tile, bitmap: bitmaps[i]! },
            isThumbnail: isThumbnail(tile),
            usedIn: this.round,
          };
          this.entries.set(keyOf(asset, tile), entry);
          this.bytes += bytesOf(tile);
        });
      } catch (error) {
        this.broken.add(asset);
        console.warn(`Image ${asset} cannot be shown.`, error);
      }
      this.loaded.emit(asset);
    }
    this.isDecoding = false;
  }

  private makeRoom(tiles: readonly Tile[]): boolean {
    const limit = tiles.reduce((room, tile) => room - bytesOf(tile), this.maxBytes);
    if (this.bytes <= limit) return true;
    const unused = [...this.entries]
      .filter(([, entry]) => entry.usedIn < this.round)
      .sort(([, a], [, b]) => Number(a.isThumbnail) - Number(b.isThumbnail) || a.usedIn - b.usedIn);
    for (const [key, entry] of unused) if (this.bytes > limit) this.drop(key, entry);
    return this.bytes <= limit;
  }

  private drop(key: string, { tile }: Entry): void {
    this.entries.delete(key);
    this.bytes -= bytesOf(tile);
    this.evicted.emit(tile.bitmap);
    tile.bitmap.close();
  }
}
