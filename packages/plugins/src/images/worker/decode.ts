import type { Size } from '@warpboard/editor-utils';
import type { Header } from './header';

/** JPEG can be decoded straight to a half, a quarter or an eighth of its size. */
const MAX_JPEG_LEVEL = 3;

export interface Decoded {
  /** Upright. */
  readonly picture: ImageBitmap | VideoFrame;
  /** The upright size in full, even if `picture` is smaller. */
  readonly pixels: Size;
  /** The share of that size which `picture` has at least. */
  readonly scale: number;
}

/** Without `rotation`, there is no telling whether a frame follows its EXIF orientation. */
const canDecodeReduced = (): boolean => 'ImageDecoder' in globalThis && 'rotation' in VideoFrame.prototype;

async function decodeReduced(
  data: Uint8Array,
  { width, height, mimeType }: Header,
  scale: number,
): Promise<Decoded | undefined> {
  const decoder = new ImageDecoder({
    data,
    type: mimeType,
    desiredWidth: Math.ceil(width * scale),
    desiredHeight: Math.ceil(height * scale),
  });
  try {
    const { image } = await decoder.decode();
    // The desired size is only a hint, and a smaller frame would leave the picture blurry.
    if (image.codedWidth < Math.floor(width * scale)) {
      image.close();
      return undefined;
    }
    const isOnItsSide = (image as VideoFrame & { rotation: number }).rotation % 180 !== 0;
    return {
      picture: image,
      pixels: isOnItsSide ? { width: height, height: width } : { width, height },
      scale,
    };
  } finally {
    decoder.close();
  }
}

/** Decodes at no less than `scale` of the full size. Of an animation, it gives the first frame. */
export async function decode(
  bytes: Uint8Array<ArrayBuffer>,
  header: Header,
  scale: number,
): Promise<Decoded> {
  const level = Math.min(MAX_JPEG_LEVEL, Math.floor(-Math.log2(scale)));
  if (level > 0 && header.mimeType === 'image/jpeg' && canDecodeReduced()) {
    const reduced = await decodeReduced(bytes, header, 2 ** -level).catch(() => undefined);
    if (reduced) return reduced;
  }
  const picture = await createImageBitmap(new Blob([bytes], { type: header.mimeType }));
  return { picture, pixels: { width: picture.width, height: picture.height }, scale: 1 };
}
