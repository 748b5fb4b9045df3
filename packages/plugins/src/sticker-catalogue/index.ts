import type { Sticker } from './sticker';

export { searchStickers } from './search';
export type { Sticker } from './sticker';

let catalogue: Promise<readonly Sticker[]> | undefined;

async function loadCatalogue(): Promise<readonly Sticker[]> {
  try {
    const [{ FACE_PROPS }, emoji] = await Promise.all([
      import('./face-props'),
      import('./load-emoji').then(({ loadEmoji }) => loadEmoji()),
    ]);
    return [...FACE_PROPS, ...emoji];
  } catch (cause) {
    catalogue = undefined;
    throw new Error('The stickers could not be loaded.', { cause });
  }
}

/** The face props, then the emoji in Unicode order. Loaded once; after a failure it tries anew. */
export function loadStickers(): Promise<readonly Sticker[]> {
  return (catalogue ??= loadCatalogue());
}
