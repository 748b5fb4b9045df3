import { clamp, Extent, Matrix, norm, rectOverlap, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { ImagePrimitive } from '@warpboard/renderer';
import type { Item } from './page';
import type { Plate, Studio } from './studio';

/** Pixels for each pixel of the page: enough for a clean warped edge, and enough for print. */
const DENSITY = { warped: 2, most: 4 };
const MAX_PIXELS = 4096 ** 2;
const MAX_SIDE = 16_000;
const PHOTO_QUALITY = 0.92;

/** A picture as new pixels: cropped, warped and cut by its frames. Nothing of its file comes along. */
export interface BakedPicture {
  /** Where it lies in its element's own space. */
  readonly box: Rect;
  /** Pictures with the same key have the same pixels. */
  readonly key: string;
  paint(): Promise<Baking>;
}

export interface Baking {
  readonly plate: Plate;
  readonly pixels: Uint8ClampedArray;
  readonly isOpaque: boolean;
  /** It came from a JPEG, and would be many times larger without loss. */
  readonly isPhoto: boolean;
}

function isFlat({ grid: { points, depths } }: ImagePrimitive): boolean {
  const [left, top, right, topRight, bottomLeft, bottom, lastX, lastY] = points;
  const gaps = [top! - topRight!, left! - bottomLeft!, right! - lastX!, bottom! - lastY!];
  return points.length === 8 && gaps.every((gap) => Math.abs(gap) < 1e-6) && new Set(depths).size <= 1;
}

function isOpaque(pixels: Uint8ClampedArray): boolean {
  for (let i = 3; i < pixels.length; i += 4) if (pixels[i]! < 255) return false;
  return true;
}

/** Nothing if a frame hides all of it. `scale` is the page's pixels for each unit of the world. */
export function bakePicture(
  studio: Studio,
  item: Item,
  image: ImagePrimitive,
  scale: number,
): BakedPicture | undefined {
  const world = Matrix.from(item.transform);
  const mask: Polyline | undefined = item.mask && world.clone().invert().applyToFlat<number[]>(item.mask, []);
  const whole = new Extent().addFlat(image.grid.points).toRect();
  const box = rectOverlap(whole, mask ? new Extent().addFlat(mask).toRect() : whole);
  if (!box) return undefined;

  const { asset, pixels, crop, grid } = image;
  const lengthOf = (part: number, own: number, shown: number): number =>
    part * clamp(own, isFlat(image) && !mask ? 0 : DENSITY.warped * shown, DENSITY.most * shown);
  const wide = lengthOf(box.width, (pixels.width * crop.width) / whole.width, scale * norm(world.a, world.b));
  const high = lengthOf(
    box.height,
    (pixels.height * crop.height) / whole.height,
    scale * norm(world.c, world.d),
  );
  const shrink = Math.min(1, Math.sqrt(MAX_PIXELS / (wide * high)), MAX_SIDE / Math.max(wide, high));
  const size = {
    width: Math.max(1, Math.round(wide * shrink)),
    height: Math.max(1, Math.round(high * shrink)),
  };
  const matrix = new Matrix()
    .translate(-box.x, -box.y)
    .scale(size.width / box.width, size.height / box.height);
  return {
    box,
    key: JSON.stringify([asset, crop, grid, mask, size]),
    async paint() {
      const plate = studio.createPlate(size);
      plate.wipe(0);
      await plate.paintImage(
        { ...image, blend: 'normal' },
        matrix,
        1,
        mask && matrix.applyToFlat<number[]>(mask, []),
      );
      const painted = plate.read();
      const isPhoto = (await studio.assets.get(asset))?.type === 'image/jpeg';
      return { plate, pixels: painted, isOpaque: isOpaque(painted), isPhoto };
    },
  };
}

export const toJpeg = ({ canvas }: Plate): Promise<Blob> =>
  canvas.convertToBlob({ type: 'image/jpeg', quality: PHOTO_QUALITY });

export const toPictureFile = (baking: Baking): Promise<Blob> =>
  baking.isPhoto && baking.isOpaque
    ? toJpeg(baking.plate)
    : baking.plate.canvas.convertToBlob({ type: 'image/png' });
