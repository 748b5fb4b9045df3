import { toAsset, type AssetHash, type Props } from '@warpboard/document';
import { clamp, type Job, type Point, type Rect, type Size } from '@warpboard/editor-utils';
import { imageDimensionsFromData } from 'image-dimensions';
import { fromBase64, textOf, utf8Of, viewOf, type Bytes } from './bytes';
import { stringOf } from './loose';

interface PictureFile {
  readonly bytes: Bytes;
  readonly type: string;
  /** Upright. An SVG has none of its own. */
  readonly pixels: Size | undefined;
}

/** The longer side that an SVG counts as having, so that it stays sharp at any zoom. */
const SVG_SIDE = 2 ** 18;
const MIN_CROP = 1e-4;
const JPEG = { exif: 0xffe1, scan: 0xffda, orientationTag: 0x0112 };

/** Whether its EXIF data says to show it turned by a quarter. */
function isOnItsSide(jpeg: Bytes): boolean {
  const view = viewOf(jpeg);
  try {
    for (let at = 2; view.getUint16(at) !== JPEG.scan; at += 2 + view.getUint16(at + 2)) {
      if (view.getUint16(at) !== JPEG.exif || textOf(jpeg.subarray(at + 4, at + 8)) !== 'Exif') continue;
      const tiff = at + 10;
      const isLittle = textOf(jpeg.subarray(tiff, tiff + 2)) === 'II';
      const table = tiff + view.getUint32(tiff + 4, isLittle);
      const entries = Array.from({ length: view.getUint16(table, isLittle) }, (_, i) => table + 2 + 12 * i);
      const entry = entries.find((start) => view.getUint16(start, isLittle) === JPEG.orientationTag);
      return entry !== undefined && view.getUint16(entry + 8, isLittle) >= 5;
    }
  } catch {
    // The data ends early, and the picture is shown as it is stored.
  }
  return false;
}

function decode(url: string): PictureFile | undefined {
  const [head] = /^data:[^,]{0,200},/.exec(url) ?? [];
  if (!head) return undefined;
  const body = url.slice(head.length);
  try {
    const bytes = head.endsWith(';base64,') ? fromBase64(body) : utf8Of(decodeURIComponent(body));
    if (head.startsWith('data:image/svg')) return { bytes, type: 'image/svg+xml', pixels: undefined };
    const { type, width, height } = imageDimensionsFromData(bytes) ?? {};
    if (!width || !height || type === 'heic') return undefined;
    const pixels =
      type === 'jpeg' && isOnItsSide(bytes) ? { width: height, height: width } : { width, height };
    return { bytes, type: `image/${type}`, pixels };
  } catch {
    return undefined;
  }
}

/** The part of a picture between two corners, which are in fractions of it. */
export function cropBetween(topLeft: Point, bottomRight: Point): Rect {
  const [x, y] = [clamp(topLeft.x, 0, 1 - MIN_CROP), clamp(topLeft.y, 0, 1 - MIN_CROP)];
  return {
    x,
    y,
    width: clamp(bottomRight.x - x, MIN_CROP, 1 - x),
    height: clamp(bottomRight.y - y, MIN_CROP, 1 - y),
  };
}

/** The pictures that a file holds as data URLs. Any other address is left alone. */
export class PictureFiles {
  private readonly byKey = new Map<unknown, PictureFile | undefined>();

  /** The props of an image of that size, if the picture is there. Until `hash` has run, `asset` is the key. */
  propsOf(key: unknown, url: unknown, size: Size, crop: Rect): Props | undefined {
    if (!this.byKey.has(key)) this.byKey.set(key, decode(stringOf(url)));
    const file = this.byKey.get(key);
    if (!file) return undefined;
    const [width, height] = [size.width / crop.width || 1, size.height / crop.height || 1];
    const side = (length: number): number => Math.ceil((length / Math.max(width, height)) * SVG_SIDE);
    return { asset: key, crop, pixels: file.pixels ?? { width: side(width), height: side(height) } };
  }

  async hash(job: Job): Promise<{ assets: Map<AssetHash, Blob>; hashes: Map<unknown, AssetHash> }> {
    const [assets, hashes] = [new Map<AssetHash, Blob>(), new Map<unknown, AssetHash>()];
    for (const [key, file] of this.byKey) {
      if (!file) continue;
      const { hash, blob } = await toAsset(file.bytes, file.type);
      assets.set(hash, blob);
      hashes.set(key, hash);
      await job.breathe(hashes.size / this.byKey.size);
    }
    return { assets, hashes };
  }
}
