import type { AssetHash } from '@warpboard/document';
import { Signal, type Rect, type Size } from '@warpboard/editor-utils';
import {
  coarsestLevel,
  distinctTiles,
  isThumbnail,
  parentOf,
  thumbnailOf,
  tilesOf,
  type Tile,
} from './pyramid';
import { bytesOf, TileStore, type LoadedTile } from './tile-store';
import { Wishes, type Wish } from './wishes';

export { distinctTiles, isThumbnail, levelFor, thumbnailOf, tilesOf } from './pyramid';
export type { LoadedTile };

/** With mipmaps this makes 384 MB of textures, which leaves 128 of 512 for the painter's own. */
const MAX_BYTES = 288 * 2 ** 20;
/** Each finer level has four times the tiles, so only the nearest may stand in for a missing one. */
const FINER_STAND_INS = 2;

/** Gives one bitmap per tile, in order. */
export type DecodeTiles = (asset: AssetHash, tiles: readonly Tile[]) => Promise<ImageBitmap[]>;

export interface ImageCacheOptions {
  /** How many pictures may be decoded at once. */
  readonly concurrency?: number;
  /** A source of thumbnails that is quicker than decoding, and is tried first. */
  readonly recallThumbnail?: (asset: AssetHash, tile: Tile) => Promise<ImageBitmap | undefined>;
}

/** Decoded tiles of pictures, fetched when first wanted and dropped, least recently used first, when over budget. */
export class ImageCache {
  /** Whoever was given less than the best of this picture should ask again. */
  readonly loaded = new Signal<AssetHash>();
  readonly evicted = new Signal<ImageBitmap>();
  /** A painter may ready each tile here, at its own pace, before any frame needs it. */
  prepare: ((tile: LoadedTile) => Promise<void>) | undefined;
  isHeld = false;
  private readonly store = new TileStore((bitmap) => this.evicted.emit(bitmap));
  private readonly wishes = new Wishes();
  /** The bytes set aside for each picture being decoded. */
  private readonly decoding = new Map<AssetHash, number>();
  private readonly recalling = new Set<AssetHash>();
  private readonly notRecalled = new Set<AssetHash>();
  private readonly crowdedOut = new Set<AssetHash>();
  private readonly broken = new Set<AssetHash>();
  private isGrantDue = false;
  private isDestroyed = false;

  constructor(
    readonly decode: DecodeTiles,
    private readonly maxBytes = MAX_BYTES,
    private readonly options: ImageCacheOptions = {},
  ) {}

  get bytes(): number {
    return this.store.bytes;
  }

  get isBusy(): boolean {
    return this.wishes.size + this.decoding.size + this.recalling.size > 0;
  }

  /** The view has changed. Until it does, no tile in use is dropped, or a crowded view would load for ever. */
  releaseAll(): void {
    this.store.round++;
    const waiting = [...this.crowdedOut];
    this.crowdedOut.clear();
    for (const asset of waiting) this.loaded.emit(asset);
  }

  /** While held, no decoding starts, since it would take a core and the GPU's time from a drag. */
  hold(isHeld: boolean): void {
    if (this.isHeld !== (this.isHeld = isHeld)) this.scheduleGrant();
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
      const tiles = tilesOf(pixels, candidate, part).map((tile) => this.store.use(asset, tile));
      return tiles.every((tile) => tile !== undefined) ? tiles : undefined;
    };
    // Strong perspective can ask for a level of which the part alone would overflow the budget.
    const fullBytes = 4 * pixels.width * part.width * pixels.height * part.height;
    while (level < coarsest && fullBytes / 4 ** level > this.maxBytes) level++;
    const best = atHand(level);
    if (best) return { tiles: best, isBest: true };

    this.wishFor(asset, pixels, tilesOf(pixels, level, part));
    const finest = Math.max(0, level - FINER_STAND_INS);
    let tiles: LoadedTile[] | undefined;
    for (let finer = level - 1; finer >= finest && !tiles; finer--) tiles = atHand(finer);
    for (let coarser = level + 1; coarser <= coarsest && !tiles; coarser++) tiles = atHand(coarser);
    return { tiles, isBest: false };
  }

  /** Takes over tiles that were decoded elsewhere, and keeps those that there is room for. */
  offer(asset: AssetHash, tiles: readonly LoadedTile[]): void {
    for (const tile of tiles) {
      if (!this.isDestroyed && (this.makeRoom([tile]) || isThumbnail(tile))) this.store.add(asset, tile);
      else this.store.refuse(tile);
    }
    this.loaded.emit(asset);
  }

  /** Gives a picture that could not be decoded another chance, as when its file has arrived since. */
  retry(asset: AssetHash): void {
    if (this.broken.delete(asset)) this.loaded.emit(asset);
  }

  destroy(): void {
    this.isDestroyed = true;
    this.wishes.clear();
    this.store.clear();
  }

  private wishFor(asset: AssetHash, pixels: Size, tiles: readonly Tile[]): void {
    if (this.isDestroyed || this.broken.has(asset)) return;
    this.wishes.add(asset, pixels, tiles, this.store.round);
    void this.recall(asset, thumbnailOf(pixels));
    this.scheduleGrant();
  }

  private scheduleGrant(): void {
    if (this.isGrantDue) return;
    this.isGrantDue = true;
    // Not at once: the frame being painted may still add to the wish, and is using tiles that could be dropped.
    void Promise.resolve().then(() => this.grantWishes());
  }

  private async recall(asset: AssetHash, thumbnail: Tile): Promise<void> {
    const { recallThumbnail } = this.options;
    if (!recallThumbnail || this.recalling.has(asset) || this.notRecalled.has(asset)) return;
    if (this.store.use(asset, thumbnail)) return;
    this.recalling.add(asset);
    const bitmap = await recallThumbnail(asset, thumbnail).catch(() => undefined);
    if (bitmap && this.prepare) await this.prepare({ ...thumbnail, bitmap });
    this.recalling.delete(asset);
    if (bitmap) this.offer(asset, [{ ...thumbnail, bitmap }]);
    else this.notRecalled.add(asset);
    this.grantWishes();
  }

  private grantWishes(): void {
    this.isGrantDue = false;
    const isReady = (asset: AssetHash): boolean => !this.decoding.has(asset) && !this.recalling.has(asset);
    while (!this.isHeld && this.decoding.size < (this.options.concurrency ?? 1)) {
      const wish = this.wishes.take(isReady);
      if (!wish) return;
      if (this.broken.has(wish.asset)) continue;
      // The view may have left the picture behind. If not, it will be wished for again.
      if (wish.madeIn < this.store.round && wish.details.length > 0) this.loaded.emit(wish.asset);
      else void this.grant(wish);
    }
  }

  private async grant(wish: Wish): Promise<void> {
    const { asset } = wish;
    const tiles = this.affordableTiles(wish);
    if (tiles.length === 0) return;
    this.decoding.set(asset, bytesOf(tiles));
    try {
      const bitmaps = await this.decode(asset, tiles);
      const loaded = tiles.map((tile, i) => ({ ...tile, bitmap: bitmaps[i]! }));
      for (const tile of loaded) if (this.prepare) await this.prepare(tile);
      for (const tile of loaded) this.store.add(asset, tile);
    } catch (error) {
      this.broken.add(asset);
      if (!this.isDestroyed) console.warn(`Image ${asset} cannot be shown.`, error);
    }
    this.decoding.delete(asset);
    if (this.isDestroyed) return this.store.clear();
    this.notRecalled.delete(asset);
    this.loaded.emit(asset);
    this.grantWishes();
  }

  /** What is missing of the wish, at the finest level that fits. The thumbnail is never refused. */
  private affordableTiles({ asset, pixels, details }: Wish): Tile[] {
    for (;;) {
      const missing = [...details, thumbnailOf(pixels)].filter((tile) => !this.store.use(asset, tile));
      if (missing.length === 0 || this.makeRoom(missing) || details.length === 0) return missing;
      this.crowdedOut.add(asset);
      const parents = distinctTiles(details.map((tile) => parentOf(pixels, tile)));
      details = parents.filter((tile) => !isThumbnail(tile));
    }
  }

  private makeRoom(tiles: readonly Tile[]): boolean {
    const setAside = [...this.decoding.values()].reduce((sum, bytes) => sum + bytes, 0);
    return this.store.shrinkTo(this.maxBytes - setAside - bytesOf(tiles));
  }
}
