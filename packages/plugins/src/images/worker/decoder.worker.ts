import type { Tile } from '@warpboard/renderer';

export interface DecodeRequest {
  readonly blob: Blob;
  readonly tiles: readonly Tile[];
}

export interface Decoded {
  readonly width: number;
  readonly height: number;
  readonly bitmaps: ImageBitmap[];
}

function cut(picture: ImageBitmap, { whole, held }: Tile): ImageBitmap {
  const canvas = new OffscreenCanvas(held.width, held.height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, -held.x, -held.y, whole.width, whole.height);
  return canvas.transferToImageBitmap();
}

async function answer({ blob, tiles }: DecodeRequest, port: MessagePort): Promise<void> {
  try {
    const picture = await createImageBitmap(blob);
    const decoded: Decoded = {
      width: picture.width,
      height: picture.height,
      bitmaps: tiles.map((tile) => cut(picture, tile)),
    };
    picture.close();
    port.postMessage(decoded, decoded.bitmaps);
  } catch (error) {
    port.postMessage(error instanceof Error ? error.message : String(error));
  }
}

addEventListener('message', ({ data, ports }: MessageEvent<DecodeRequest>) => void answer(data, ports[0]!));
