import type { Steps } from '@warpboard/editor-utils';
import { DAMAGED } from '../board';
import { IMPORT_LIMITS } from './limits';
import { objectOf } from './loose';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\,[]{}',
);
const SLICE_BYTES = 100_000;

const decoder = new TextDecoder();

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error('It is not valid JSON.', { cause });
  }
}

function endOfString(bytes: Uint8Array, opening: number): number {
  for (let at = opening; (at = bytes.indexOf(QUOTE!, at + 1)) >= 0;) {
    let slashes = 0;
    while (bytes[at - 1 - slashes] === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  throw new Error(DAMAGED);
}

/**
 * `JSON.parse` in steps. Each list or object just under the root is cut at its commas and parsed a slice at
 * a time, and what is left of the root is parsed last, with `[index]` standing for each of those.
 */
export function* parseJson(bytes: Uint8Array): Steps<unknown> {
  const members: unknown[] = [];
  let slices: object[] = [];
  let [root, brackets, from, depth, pause] = ['', '', 0, 0, SLICE_BYTES];
  const take = (to: number): string => {
    const text = decoder.decode(bytes.subarray(from, to));
    from = to + 1;
    return text;
  };

  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = endOfString(bytes, at);
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++depth > IMPORT_LIMITS.nesting)
        throw new Error(`It is nested more than ${IMPORT_LIMITS.nesting} deep.`);
      if (depth !== 2) continue;
      root += `${take(at)}[${members.length}]`;
      [brackets, slices] = [byte === OPEN_LIST ? '[]' : '{}', []];
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (depth-- !== 2) continue;
      slices.push(parse(brackets[0] + take(at) + String.fromCharCode(byte!)) as object);
      members.push(
        brackets === '[]'
          ? ([] as unknown[]).concat(...slices)
          : Object.fromEntries(slices.flatMap(Object.entries)),
      );
    } else if (byte === COMMA && at > pause) {
      if (depth === 2) slices.push(parse(brackets[0] + take(at) + brackets[1]) as object);
      if (depth <= 2) pause = at + SLICE_BYTES;
      if (depth <= 2) yield at / bytes.length;
    }
  }
  if (depth > 0) throw new Error(DAMAGED);

  const outline = parse(root + take(bytes.length));
  const filled = (value: unknown): unknown => (Array.isArray(value) ? members[value[0]] : value);
  if (Array.isArray(outline)) return outline.map(filled);
  return Object.fromEntries(Object.entries(objectOf(outline)).map(([key, value]) => [key, filled(value)]));
}
