import * as Y from 'yjs';

const isPlain = (value: unknown): boolean => value === null || typeof value !== 'object';

function isSoundContent(content: Y.Item['content']): boolean {
  if (content instanceof Y.ContentAny) return content.arr.every((value) => typeof value === 'string');
  if (content instanceof Y.ContentFormat) return isPlain(content.value);
  return content instanceof Y.ContentString || content instanceof Y.ContentDeleted;
}

function isSound(struct: Y.Item | Y.GC | Y.AbstractStruct): boolean {
  if (struct.length === 0 || !Number.isSafeInteger(struct.id.clock + struct.length)) return false;
  if (!(struct instanceof Y.Item)) return true;
  const { id, origin, rightOrigin, parent, content } = struct;
  const isEarlier = (other: Y.ID | null): boolean => other?.client !== id.client || other.clock < id.clock;
  return !(parent instanceof Y.ID) && isEarlier(origin) && isEarlier(rightOrigin) && isSoundContent(content);
}

/**
 * Whether an update is well formed and holds only what a board is made of: strings in maps, and texts. Yjs
 * trusts what it applies. The records in those strings are checked by each browser, as a file's are.
 */
export function isSoundUpdate(update: Uint8Array): boolean {
  try {
    const { structs, ds } = Y.decodeUpdate(update);
    return structs.every(isSound) && [...ds.clients.values()].flat().every(({ len }) => len > 0);
  } catch {
    return false;
  }
}
