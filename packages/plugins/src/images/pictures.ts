import type { AssetHash, AssetStore } from '@warpboard/document';
import type { Size } from '@warpboard/editor-utils';
import { ImageCache, levelFor, thumbnailOf, type Tile } from '@warpboard/renderer';
import { classify } from './classify';
import { Decoder } from './decoder';
import { openSvg, type Svg } from './svg';
import { ThumbnailCache } from './thumbnail-cache';
import type { Cut, Landing } from './worker/jobs';

const MAX_OPEN_SVGS = 64;
/** An SVG's nominal size is far more than a canvas can hold. */
const MAX_SVG_BITMAP_SIDE = 8192;

export interface Picture {
  readonly asset: AssetHash;
  /** The upright picture's size. For an SVG it is nominal, and very large. */
  readonly pixels: Size;
  /** The natural size in world units. */
  readonly size: Size;
}

export type PictureFile = Blob & { readonly name?: string };

/** Turns files into assets and assets into bitmaps: SVG on this thread, and the rest in workers. */
export class Pictures {
  readonly decoder = new Decoder();
  private readonly thumbnails = new ThumbnailCache();
  private readonly svgs = new Map<AssetHash, Svg>();
  readonly cache = new ImageCache((asset, tiles) => this.decodeTiles(asset, tiles), undefined, {
    concurrency: this.decoder.concurrency,
    recallThumbnail: async (asset, tile) =>
      this.svgs.has(asset) ? undefined : this.thumbnails.read(asset, tile),
  });

  constructor(private readonly assets: AssetStore) {}

  get isBusy(): boolean {
    return this.cache.isBusy || this.thumbnails.isBusy;
  }

  /** Checks a file and stores it. */
  async read(file: PictureFile, landing?: Landing): Promise<Picture> {
    if ((await classify(file)) === 'markup') return this.readSvg(file);
    const { hash, blob, pixels, ...cut } = await this.decoder.run('read', { file, name: file.name, landing });
    this.assets.keep({ hash, blob });
    this.keepThumbnail(hash, cut);
    this.cache.offer(hash, cut.tiles);
    return { asset: hash, pixels, size: pixels };
  }

  async bitmapOf(asset: AssetHash, pixels: Size, maxSide: number): Promise<ImageBitmap> {
    const source = await this.sourceOf(asset);
    const limit = source instanceof Blob ? maxSide : Math.min(maxSide, MAX_SVG_BITMAP_SIDE);
    const scale = Math.min(1, Math.floor(limit) / Math.max(pixels.width, pixels.height));
    const side = (length: number): number => Math.max(1, Math.round(length * scale));
    const whole = { x: 0, y: 0, width: side(pixels.width), height: side(pixels.height) };
    const tiles = [{ level: levelFor(pixels, scale), whole, own: whole, held: whole }];
    if (!(source instanceof Blob)) return (await source.rasterise(tiles))[0]!;
    return (await this.decoder.run('cut', { hash: asset, blob: source, tiles })).tiles[0]!.bitmap;
  }

  destroy(): void {
    this.cache.destroy();
    this.decoder.destroy();
    this.thumbnails.close();
  }

  private async readSvg(file: Blob): Promise<Picture> {
    const svg = await openSvg(file);
    const thumbnail = thumbnailOf(svg.pixels);
    const [bitmap] = await svg.rasterise([thumbnail]);
    const asset = await this.assets.add(file.slice(0, file.size, 'image/svg+xml'));
    this.keepOpen(asset, svg);
    this.cache.offer(asset, [{ ...thumbnail, bitmap: bitmap! }]);
    return { asset, pixels: svg.pixels, size: svg.size };
  }

  private async decodeTiles(asset: AssetHash, tiles: readonly Tile[]): Promise<ImageBitmap[]> {
    const source = await this.sourceOf(asset);
    if (!(source instanceof Blob)) return source.rasterise(tiles);
    const cut = await this.decoder.run('cut', { hash: asset, blob: source, tiles });
    this.keepThumbnail(asset, cut);
    return cut.tiles.map(({ bitmap }) => bitmap);
  }

  private async sourceOf(asset: AssetHash): Promise<Svg | Blob> {
    const open = this.svgs.get(asset);
    if (open) return this.keepOpen(asset, open);
    const blob = await this.assets.get(asset);
    if (!blob) throw new Error("The picture's file is missing.");
    return (await classify(blob)) === 'markup' ? this.keepOpen(asset, await openSvg(blob)) : blob;
  }

  private keepOpen(asset: AssetHash, svg: Svg): Svg {
    this.svgs.delete(asset);
    this.svgs.set(asset, svg);
    if (this.svgs.size > MAX_OPEN_SVGS) this.svgs.delete(this.svgs.keys().next().value!);
    return svg;
  }

  private keepThumbnail(asset: AssetHash, { thumbnail }: Cut): void {
    if (thumbnail) this.thumbnails.write(asset, thumbnail);
  }
}
