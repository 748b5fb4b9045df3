import { takingTurns } from '@warpboard/editor-utils';
import { ImageSource } from 'pixi.js';
import { isThumbnail, type ImageCache, type LoadedTile } from '../images/image-cache';

/** Uploads pause after this many pixels, so that a frame never has to wait behind a long queue of them. */
const PIXELS_PER_PAUSE = 2 ** 19;
const PAUSE_MS = 16;

/** A texture for each of the cache's bitmaps, sent to the GPU as it arrives and freed when it goes. */
export class ImageTextures {
  private readonly textures = new Map<ImageBitmap, ImageSource>();
  private readonly stopFreeing: () => void;
  private readonly inTurn = takingTurns();
  private pixelsSincePause = 0;

  /** `touch` draws a bitmap somewhere unseen. */
  constructor(
    private readonly images: ImageCache,
    private readonly touch: (bitmap: ImageBitmap, needsMipmaps: boolean) => void,
  ) {
    images.prepare = (tile) => this.inTurn(() => this.upload(tile));
    this.stopFreeing = images.evicted.listen((bitmap) => this.free(bitmap));
  }

  has(bitmap: ImageBitmap, needsMipmaps: boolean): boolean {
    const texture = this.textures.get(bitmap);
    return texture !== undefined && (texture.autoGenerateMipmaps || !needsMipmaps);
  }

  get(bitmap: ImageBitmap, needsMipmaps: boolean): ImageSource {
    if (!this.has(bitmap, needsMipmaps)) {
      this.free(bitmap);
      const options = {
        autoGenerateMipmaps: needsMipmaps,
        mipmapFilter: 'nearest',
        alphaMode: 'premultiplied-alpha',
      } as const;
      this.textures.set(bitmap, new ImageSource({ resource: bitmap, ...options }));
    }
    return this.textures.get(bitmap)!;
  }

  destroy(): void {
    this.images.prepare = undefined;
    this.stopFreeing();
    for (const bitmap of this.textures.keys()) this.free(bitmap);
  }

  private free(bitmap: ImageBitmap): void {
    this.textures.get(bitmap)?.destroy();
    this.textures.delete(bitmap);
  }

  private async upload(tile: LoadedTile): Promise<void> {
    if (!this.images.prepare) return;
    // There is no coarser level to take over from a thumbnail.
    this.touch(tile.bitmap, isThumbnail(tile));
    this.pixelsSincePause += tile.bitmap.width * tile.bitmap.height;
    if (this.pixelsSincePause < PIXELS_PER_PAUSE) return;
    this.pixelsSincePause = 0;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
