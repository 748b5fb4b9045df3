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
import emojiRanges from '@fontsource/noto-color-emoji/unicode.json';
import { emojiFile, filesIn, FontCatalogue, isOwnScript, type FontFile } from '@warpboard/renderer/fonts';

// Its style sheet would bring a second copy of every file, in an older format.
const emojiUrls = import.meta.glob<string>(
  '../../node_modules/@fontsource/noto-color-emoji/files/noto-color-emoji-[0-9]*.woff2',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);
const emoji = Object.entries(emojiUrls).map(([path, url]) =>
  emojiFile(url, (emojiRanges as Record<string, string>)[`[${/emoji-(\d+)-/.exec(path)![1]}]`]!),
);

/** The files for scripts that the four fonts lack. */
export const FALLBACK_FILES: readonly FontFile[] = [
  ...[arabic, devanagari, hebrew, thai, chinese].flatMap(filesIn).filter(isOwnScript),
  ...emoji,
];

export const catalogue = new FontCatalogue([
  ...[inter, interItalic, serif, serifItalic, mono, monoItalic, hand, handItalic].flatMap(filesIn),
  ...FALLBACK_FILES,
]);
