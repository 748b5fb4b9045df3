import type { AssetHash } from '@warpboard/document';
import type { Matrix, Rect, Size } from '@warpboard/editor-utils';
import type { ImagePrimitive } from '../drawing';
import type { PlacedImage } from '../stage/painter';
import type { DecodeTiles } from './image-cache';
import { placeImage } from './place-image';
import { tilesOf, type Tile } from './pyramid';
import { bytesOf, TileStore, type LoadedTile } from './tile-store';

const MAX_BYTES = 256 * 2 ** 20;
/** Decoding is dear, so a picture of no more tiles than this is cut up in one go. */
const FEW_TILES = 16;

/** Strong perspective can ask for a level of which the part alone would be too large. */
function affordableTiles(pixels: Size, level: number, part: Rect): Tile[] {
  const fullBytes = 4 * pixels.width * part.width * pixels.height * part.height;
  while (fullBytes / 4 ** level > MAX_BYTES) level++;
  return tilesOf(pixels, level, part);
}

/** Places pictures for a file. Unlike the screen, a file waits for the sharpest tiles. */
export class PictureLoader {
  private readonly store = new TileStore(() => undefined);
  private readonly broken = new Set<AssetHash>();

  constructor(
    private readonly decode: DecodeTiles,
    private readonly onBroken: () => void,
  ) {}

  /** The parts last until the next call. There are none for a picture that cannot be decoded. */
  async place(image: ImagePrimitive, matrix: Matrix, region: Rect): Promise<PlacedImage[] | undefined> {
    if (this.broken.has(image.asset)) return undefined;
    let wanted: Tile[] = [];
    placeImage(image, matrix, region, {
      tilesFor(_asset, pixels, level, part) {
        wanted = affordableTiles(pixels, level, part);
        return { isBest: false };
      },
    });
    const tiles = await this.load(image, wanted);
    return placeImage(image, matrix, region, { tilesFor: () => ({ tiles, isBest: true }) }).parts;
  }

  destroy(): void {
    this.store.clear();
  }

  private async load({ asset, pixels }: ImagePrimitive, wanted: Tile[]): Promise<LoadedTile[] | undefined> {
    const { store } = this;
    const isMissing = (tile: Tile): boolean => !store.use(asset, tile);
    store.round++;
    if (wanted.filter(isMissing).length > 0) {
      const { level, whole } = wanted[0]!;
      const isSmall = whole.width * whole.height <= FEW_TILES * 1e6;
      const missing = (isSmall ? tilesOf(pixels, level) : wanted).filter(isMissing);
      store.shrinkTo(MAX_BYTES - bytesOf(missing));
      try {
        const bitmaps = await this.decode(asset, missing);
        missing.forEach((tile, i) => store.add(asset, { ...tile, bitmap: bitmaps[i]! }));
      } catch {
        this.broken.add(asset);
        this.onBroken();
        return undefined;
      }
    }
    return wanted.map((tile) => store.use(asset, tile)!);
  }
}
