import { isCancellation, type Job } from '@warpboard/editor-utils';
import { DAMAGED } from '../board';
import { utf8Of, type Bytes } from './bytes';
import { IMPORT_LIMITS, inMegabytes } from './limits';

/** Fed in small pieces, so that one piece cannot unpack to much before the limit is checked. */
const PIECE_BYTES = 16_384;

const tooLarge = (): Error =>
  new RangeError(`It unpacks to more than ${inMegabytes(IMPORT_LIMITS.unpacked)} MB.`);

/** Unpacks zlib data. */
export async function inflate(packed: Bytes, job: Job): Promise<Bytes> {
  const parts: Bytes[] = [];
  let [read, size] = [0, 0];
  const source = new ReadableStream<BufferSource>({
    pull: (controller) =>
      read < packed.length
        ? controller.enqueue(packed.subarray(read, (read += PIECE_BYTES)))
        : controller.close(),
  });
  const write = (part: Bytes): Promise<void> => {
    if ((size += part.length) > IMPORT_LIMITS.unpacked) throw tooLarge();
    parts.push(part);
    return job.breathe(Math.min(1, read / packed.length));
  };
  try {
    await source.pipeThrough(new DecompressionStream('deflate')).pipeTo(new WritableStream({ write }));
  } catch (cause) {
    throw isCancellation(cause) || cause instanceof RangeError ? cause : new Error(DAMAGED, { cause });
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** Unpacks LZ-String's base 64, which may be broken into lines. */
export async function unpackLzString(packed: string): Promise<Bytes> {
  if (packed.length > IMPORT_LIMITS.lzString)
    throw new Error(`Its compressed drawing is larger than ${inMegabytes(IMPORT_LIMITS.lzString)} MB.`);
  const { default: lzString } = await import('lz-string');
  let text: string | null;
  try {
    text = lzString.decompressFromBase64(packed.replace(/\s+/g, ''));
  } catch (cause) {
    throw cause instanceof RangeError ? tooLarge() : new Error(DAMAGED, { cause });
  }
  if (!text) throw new Error(DAMAGED);
  if (text.length > IMPORT_LIMITS.unpacked) throw tooLarge();
  return utf8Of(text);
}
