import { DAMAGED } from '../board';
import { fromBase64, textOf, toByteString, utf8Of, viewOf, type Bytes } from './bytes';
import { IMPORT_LIMITS, inMegabytes } from './limits';

/** What a file holds, as far as that can be told without parsing it. */
export type Contents =
  | { readonly kind: 'warpboard'; readonly blob: Blob }
  | { readonly kind: 'json'; readonly bytes: Bytes }
  | { readonly kind: 'obsidian'; readonly text: string }
  | { readonly kind: 'picture' | 'unknown' };

const OPENING_BYTES = 4096;
const PNG_SIGNATURE_BYTES = 8;
/** Its length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const EXCALIDRAW_KEYWORD = 'application/vnd.excalidraw+json\0';
const BOARD_NAME = /\.(warpboard|excalidraw|excalidrawlib|excalidraw\.md|tldr|canvas)$/i;

function inPng(bytes: Bytes): Contents {
  const view = viewOf(bytes);
  const ours: Bytes[] = [];
  for (
    let at = PNG_SIGNATURE_BYTES;
    at + CHUNK_OVERHEAD <= bytes.length;
    at += CHUNK_OVERHEAD + view.getUint32(at)
  ) {
    const type = toByteString(bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === 'IEND' || !/^[a-z]{4}$/i.test(type)) break;
    if (type === 'waRp') ours.push(data);
    if (type === 'tEXt' && textOf(data.subarray(0, EXCALIDRAW_KEYWORD.length)) === EXCALIDRAW_KEYWORD)
      return { kind: 'json', bytes: utf8Of(toByteString(data.subarray(EXCALIDRAW_KEYWORD.length))) };
  }
  return ours.length > 0 ? { kind: 'warpboard', blob: new Blob(ours) } : { kind: 'picture' };
}

/** The base 64 that follows a mark, up to the next tag. */
function payloadAfter(text: string, mark: RegExp): Bytes | undefined {
  const found = mark.exec(text);
  if (!found) return undefined;
  const start = found.index + found[0].length;
  const end = text.indexOf('<', start);
  if (end < 0) throw new Error(DAMAGED);
  return fromBase64(text.slice(start, end));
}

function inSvg(text: string): Contents {
  const ours = payloadAfter(text, /<metadata id=["']warpboard["']>/);
  if (ours) return { kind: 'warpboard', blob: new Blob([ours]) };
  const scene =
    text.includes('payload-type:application/vnd.excalidraw+json') &&
    payloadAfter(text, /<!-- ?payload-start ?-->/);
  if (!scene) return { kind: 'picture' };
  // The first version holds UTF-8, and later ones a character to a byte.
  return {
    kind: 'json',
    bytes: /<!-- ?payload-version:(?!1\b)\d/.test(text) ? utf8Of(toByteString(scene)) : scene,
  };
}

export async function sniff(file: Blob): Promise<Contents> {
  const opening = await file.slice(0, OPENING_BYTES).text();
  if (opening.startsWith('PK')) return { kind: 'warpboard', blob: file };
  if (file.size > IMPORT_LIMITS.size)
    throw new Error(`It is larger than ${inMegabytes(IMPORT_LIMITS.size)} MB.`);
  const bytes = async (): Promise<Bytes> => new Uint8Array(await file.arrayBuffer());
  if (opening.startsWith('PNG', 1)) return inPng(await bytes());
  if (/^\s*[{[]/.test(opening)) return { kind: 'json', bytes: await bytes() };
  if (/^\s*</.test(opening)) return inSvg(await file.text());
  if (/^excalidraw-plugin:|^#+ (Excalidraw Data|Text Elements|Drawing)/m.test(opening))
    return { kind: 'obsidian', text: await file.text() };
  return { kind: 'unknown' };
}

/** Whether to read it as a board and not as a picture. One that is only named like a board gets a board's messages. */
export async function holdsBoard(file: File): Promise<boolean> {
  const kind = await sniff(file).then(
    (contents) => contents.kind,
    () => 'unknown',
  );
  return kind === 'unknown' ? BOARD_NAME.test(file.name) : kind !== 'picture';
}
