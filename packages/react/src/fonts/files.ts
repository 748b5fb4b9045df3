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
import { runsOf, type TextPrimitive } from '@warpboard/renderer';
import { rangePattern, unquoted } from './unicode-range';

/** One WOFF2 file, as an `@font-face` rule describes it. */
export interface FontFile {
  readonly family: string;
  readonly style: string;
  readonly weight: string;
  readonly unicodeRange: string;
  readonly url: string;
}

/** The last rule of a family comes first, as it does in CSS. */
function filesIn(...styleSheets: string[]): FontFile[] {
  return styleSheets.flatMap((css) =>
    css
      .split('@font-face')
      .slice(1)
      .reverse()
      .map((rule) => {
        const read = (name: string): string => new RegExp(`${name}:\\s*([^;}]+)`).exec(rule)![1]!.trim();
        return {
          family: unquoted(read('font-family')),
          style: read('font-style'),
          weight: read('font-weight'),
          unicodeRange: read('unicode-range'),
          url: unquoted(/url\(([^)]+)\)/.exec(rule)![1]!),
        };
      }),
  );
}

// Its style sheet would bring a second copy of every file, in an older format.
const emojiUrls = import.meta.glob<string>(
  '../../node_modules/@fontsource/noto-color-emoji/files/noto-color-emoji-[0-9]*.woff2',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);
const emoji = Object.entries(emojiUrls).map(([path, url]) => ({
  // Under its own name it would hide the system's copy.
  family: 'Noto Color Emoji Bundled',
  style: 'normal',
  weight: '100 900',
  unicodeRange: (emojiRanges as Record<string, string>)[`[${/emoji-(\d+)-/.exec(path)![1]}]`]!,
  url,
}));

/** The files for scripts that the four fonts lack. Their Latin letters would never be reached. */
export const FALLBACK_FILES: readonly FontFile[] = [
  ...filesIn(arabic, devanagari, hebrew, thai, chinese).filter(
    ({ url }) => !/-(latin|cyrillic|greek|vietnamese)[^/]*$/.test(url),
  ),
  ...emoji,
];

const ALL_FILES = [
  ...filesIn(inter, interItalic, serif, serifItalic, mono, monoItalic, hand, handItalic),
  ...FALLBACK_FILES,
].map((file) => ({ file, pattern: rangePattern(file.unicodeRange) }));

/** Emoji of several characters are found only in the file that has them all, so each that has any is taken. */
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** The files that a machine without fonts needs to paint these texts, as for an export. */
export function fontFilesFor(texts: Iterable<TextPrimitive>): FontFile[] {
  const needed = new Set<FontFile>();
  const lettersByFace = new Map<string, Set<string>>();
  for (const { fontFamily, lines } of texts) {
    for (const run of lines.flatMap(runsOf)) {
      const key = `${run.italic ? 'italic' : 'normal'},${fontFamily}`;
      const letters = lettersByFace.get(key) ?? new Set();
      for (const letter of run.text) letters.add(letter);
      lettersByFace.set(key, letters);
    }
  }
  for (const [key, letters] of lettersByFace) {
    const [style, ...families] = key.split(',').map(unquoted);
    const candidates = families.flatMap((family) =>
      ALL_FILES.filter(
        ({ file }) => file.family === family && (file.style === style || FALLBACK_FILES.includes(file)),
      ),
    );
    for (const letter of letters) {
      const having = candidates.filter(({ pattern }) => pattern.test(letter)).map(({ file }) => file);
      for (const file of having)
        if (file === having[0] || (EMOJI.test(letter) && emoji.includes(file))) needed.add(file);
    }
  }
  return [...needed];
}
