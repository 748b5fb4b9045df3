import type { Tile } from '@warpboard/renderer';

/** Draws on the CPU, so that a picture larger than any texture is never uploaded whole. */
export function drawTile(picture: CanvasImageSource, { whole, held }: Tile): OffscreenCanvas {
  const canvas = new OffscreenCanvas(held.width, held.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, -held.x, -held.y, whole.width, whole.height);
  return canvas;
}
