import { createCanvas, loadImage, type Image } from '@napi-rs/canvas';
import type { AssetStore } from '@warpboard/document';
import type { Size } from '@warpboard/editor-utils';
import type { DecodeTiles } from '@warpboard/renderer';
import { imageDimensionsFromData } from 'image-dimensions';

const MAX_PIXELS = 400e6;
const MAX_SVG_SIDE = 8192;
const SVG_ROOT = /<svg\s[^>]*>/;

/** Skia paints an SVG once, at the size that it states, so it is made to state the size that is wanted. */
function svgAt(svg: string, whole: Size): string {
  const shrink = Math.min(1, MAX_SVG_SIDE / Math.max(whole.width, whole.height));
  return svg.replace(SVG_ROOT, (root) => {
    const lengthOf = (name: string): number =>
      parseFloat(new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1] ?? '');
    const box = /\sviewBox\s*=/.test(root)
      ? ''
      : ` viewBox="0 0 ${lengthOf('width') || 300} ${lengthOf('height') || 150}"`;
    const size = ` width="${Math.ceil(whole.width * shrink)}" height="${Math.ceil(whole.height * shrink)}"`;
    return `<svg${size}${box}${root.slice('<svg'.length).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '')}`;
  });
}

/** Upright, whatever its EXIF orientation. */
async function decode(file: Blob, whole: Size): Promise<Image> {
  if (file.type === 'image/svg+xml') return loadImage(Buffer.from(svgAt(await file.text(), whole)));
  const bytes = Buffer.from(await file.arrayBuffer());
  const size = imageDimensionsFromData(bytes);
  if (!size || size.width * size.height > MAX_PIXELS) throw new Error('The picture is damaged or too large.');
  return loadImage(bytes);
}

export function tileDecoderOf(assets: AssetStore): DecodeTiles {
  // A large picture is asked for part by part.
  let held: { key: string; image: Image } | undefined;
  return async (asset, tiles) => {
    const { whole } = tiles[0]!;
    const key = `${asset} ${whole.width}`;
    const file = await assets.get(asset);
    if (!file) throw new Error("The picture's file is missing.");
    if (held?.key !== key) held = { key, image: await decode(file, whole) };
    const { image } = held;
    return tiles.map(({ held: part }) => {
      const canvas = createCanvas(part.width, part.height);
      const context = canvas.getContext('2d');
      context.imageSmoothingQuality = 'medium';
      context.drawImage(image, -part.x, -part.y, whole.width, whole.height);
      return Object.assign(canvas, { close: () => undefined }) as unknown as ImageBitmap;
    });
  };
}
