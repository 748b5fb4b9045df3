import interItalic from '@fontsource-variable/inter/wght-italic.css?inline';
import inter from '@fontsource-variable/inter/wght.css?inline';
import monoItalic from '@fontsource-variable/jetbrains-mono/wght-italic.css?inline';
import mono from '@fontsource-variable/jetbrains-mono/wght.css?inline';
import arabic from '@fontsource-variable/noto-sans-arabic/wght.css?inline';
import devanagari from '@fontsource-variable/noto-sans-devanagari/wght.css?inline';
import hebrew from '@fontsource-variable/noto-sans-hebrew/wght.css?inline';
import chinese from '@fontsource-variable/noto-sans-sc/wght.css?inline';
import thai from '@fontsource-variable/noto-sans-thai/wght.css?inline';
import handItalic from '@fontsource-variable/shantell-sans/wght-italic.css?inline';
import hand from '@fontsource-variable/shantell-sans/wght.css?inline';
import serifItalic from '@fontsource-variable/source-serif-4/wght-italic.css?inline';
import serif from '@fontsource-variable/source-serif-4/wght.css?inline';
import emoji from '@infolektuell/noto-color-emoji/index.css?inline';
import { asEmojiFile, filesIn, FontCatalogue, isOwnScript, type FontFile } from '@warpboard/renderer/fonts';

/** The files for scripts that the four fonts lack. */
export const FALLBACK_FILES: readonly FontFile[] = [
  ...[arabic, devanagari, hebrew, thai, chinese].flatMap(filesIn).filter(isOwnScript),
  ...filesIn(emoji).map(asEmojiFile),
];

export const catalogue = new FontCatalogue([
  ...[inter, interItalic, serif, serifItalic, mono, monoItalic, hand, handItalic].flatMap(filesIn),
  ...FALLBACK_FILES,
]);
