import { MAX_BYTES, MAX_SVG_BYTES, Refusal } from './refusal';

const OPENING_BYTES = 1024;

/** The text encoding that an XML file's byte order mark or prologue gives. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(opening)?.[1];
  try {
    // A prologue that could be read byte by byte is wrong if it says UTF-16.
    return new TextDecoder(declared).encoding.replace(/utf-16../, 'utf-8');
  } catch {
    return 'utf-8';
  }
}

/** Checks a file's length, and tells from its first bytes whether only the SVG reader could make sense of it. */
export async function classify(file: Blob): Promise<'markup' | 'binary'> {
  if (file.size > MAX_BYTES) throw new Refusal('too-many-bytes');
  const opening = await bytesOf(file.slice(0, OPENING_BYTES));
  if (opening.length === 0) throw new Refusal('empty');
  if (!/^\s*</.test(new TextDecoder(encodingOf(opening)).decode(opening))) return 'binary';
  if (file.size > MAX_SVG_BYTES) throw new Refusal('too-many-svg-bytes');
  return 'markup';
}

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    // A dropped folder, or a file that has been moved since.
    throw new Refusal('unreadable');
  }
}
