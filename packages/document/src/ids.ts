import type { Id } from './record';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_';
/** A block of more would often pass 64 kB, beyond which Chromium stores a value as a file of its own. */
const IDS_PER_BLOCK = 128;

const COUNTERS = Array.from({ length: IDS_PER_BLOCK }, (_, i) => i.toString(16).padStart(2, '0'));

/** Ids are a random block name and a two-digit counter, so elements made together are stored together. */
export function createIdSource(): () => Id {
  let block = '';
  let counter = 0;
  return () => {
    if (counter === 0) {
      block = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => ALPHABET[byte % 64]).join('');
    }
    const id = block + COUNTERS[counter];
    counter = (counter + 1) % IDS_PER_BLOCK;
    return id;
  };
}

export const blockOf = (id: Id): string => id.slice(0, -2);
