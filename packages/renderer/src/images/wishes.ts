import type { AssetHash } from '@warpboard/document';
import type { Size } from '@warpboard/editor-utils';
import { distinctTiles, isThumbnail, type Tile } from './pyramid';

export interface Wish {
  readonly asset: AssetHash;
  readonly pixels: Size;
  /** The tiles wanted besides the thumbnail. */
  readonly details: readonly Tile[];
  readonly madeIn: number;
}

/** The pictures that wait to be decoded, one wish each. A round lasts for as long as the view stays the same. */
export class Wishes {
  private readonly waiting = new Map<AssetHash, Wish>();

  get size(): number {
    return this.waiting.size;
  }

  add(asset: AssetHash, pixels: Size, tiles: readonly Tile[], round: number): void {
    const details = tiles.filter((tile) => !isThumbnail(tile));
    const earlier = this.waiting.get(asset);
    if (earlier?.details.length && details.length === 0) return;
    // A wish from an earlier view is replaced, so that a zoom does not decode every level it passes.
    if (earlier?.madeIn === round) details.push(...earlier.details);
    else this.waiting.delete(asset);
    this.waiting.set(asset, { asset, pixels, details: distinctTiles(details), madeIn: round });
  }

  /**
   * The most urgent wish: detail before thumbnails, and the latest view first. Within a view they go
   * in the order made, since the screen is painted before its margin and the overview.
   */
  take(isReady: (asset: AssetHash) => boolean): Wish | undefined {
    const hasDetail = ({ details }: Wish): number => Number(details.length > 0);
    let first: Wish | undefined;
    for (const wish of this.waiting.values()) {
      if (!isReady(wish.asset)) continue;
      if (!first || (hasDetail(wish) - hasDetail(first) || wish.madeIn - first.madeIn) > 0) first = wish;
    }
    if (first) this.waiting.delete(first.asset);
    return first;
  }

  clear(): void {
    this.waiting.clear();
  }
}
