import { FONT_FAMILIES } from '@warpboard/renderer';

/** For work that measures or paints words only once, and so cannot be mended when their font arrives. */
export async function loadFonts(): Promise<void> {
  const firstFamilies = Object.values(FONT_FAMILIES).map((stack) => stack.split(',')[0]);
  await Promise.allSettled(firstFamilies.map((family) => globalThis.document?.fonts.load(`1em ${family}`)));
}
