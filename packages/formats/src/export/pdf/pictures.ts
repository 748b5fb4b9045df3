import type { Job } from '@warpboard/editor-utils';
import { toJpeg, type Baking } from '../baked-picture';
import { Deflater } from '../deflater';
import { refTo, type PdfFile, type Ref } from './file';

const PIXELS_PER_STEP = 2 ** 17;
const COLOUR = { first: 0, count: 3 };
const ALPHA = { first: 3, count: 1 };

async function deflated(
  pixels: Uint8ClampedArray,
  { first, count }: typeof COLOUR,
  job: Job,
): Promise<Deflater> {
  const deflater = new Deflater();
  for (let start = 0; start < pixels.length; start += 4 * PIXELS_PER_STEP) {
    const some = pixels.subarray(start, start + 4 * PIXELS_PER_STEP);
    const channels = new Uint8Array((some.length / 4) * count);
    for (let from = first, to = 0; from < some.length; from += 4)
      for (let k = 0; k < count; k++) channels[to++] = some[from + k]!;
    await deflater.write(channels);
    await job.breathe(0);
  }
  return deflater;
}

/** An image that fills the unit square, with its top at y = 1. */
export async function addPicture(
  file: PdfFile,
  { plate, pixels, isOpaque, isPhoto }: Baking,
  job: Job,
): Promise<Ref> {
  const { width, height } = plate.canvas;
  const image = `/Type/XObject/Subtype/Image/Width ${width}/Height ${height}/BitsPerComponent 8/Interpolate true`;
  let entries = `${image}/ColorSpace/DeviceRGB`;
  if (!isOpaque) {
    // A JPEG of a canvas is laid over black, and the matte says so.
    const matte = isPhoto ? '/Matte[0 0 0]' : '';
    const mask = await file.addDeflated(
      `${image}/ColorSpace/DeviceGray${matte}`,
      await deflated(pixels, ALPHA, job),
    );
    entries += `/SMask ${refTo(mask)}`;
  }
  if (!isPhoto) return file.addDeflated(entries, await deflated(pixels, COLOUR, job));
  return file.addStream(
    `${entries}/Filter/DCTDecode`,
    new Uint8Array(await (await toJpeg(plate)).arrayBuffer()),
  );
}
