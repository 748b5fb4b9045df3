import type { Face } from './fonts';
import { rangePattern, unquoted } from './unicode-range';

/** One WOFF2 file, as an `@font-face` rule describes it. */
export interface FontFile {
  readonly family: string;
  readonly style: string;
  readonly weight: string;
  readonly unicodeRange: string;
  readonly url: string;
}

/** A stretch of a text that one font sets. */
export interface Stretch {
  text: string;
  /** None where the bundled fonts lack it. An emoji may be in any one of several. */
  readonly files: readonly FontFile[];
}

/** Under its own name it would hide the system's copy. */
export const EMOJI_FAMILY = 'Noto Color Emoji Bundled';

/** The last rule of a family comes first, as it does in CSS. */
export function filesIn(styleSheet: string): FontFile[] {
  return styleSheet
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
    });
}

/** A fallback font's Latin letters would never be reached. */
export const isOwnScript = ({ url }: FontFile): boolean =>
  !/-(latin|cyrillic|greek|vietnamese)[^/]*$/.test(url);

/** Emoji have no bold, and are not to be given one. */
export const asEmojiFile = (file: FontFile): FontFile => ({
  ...file,
  family: EMOJI_FAMILY,
  weight: '100 900',
});

const SHOWN_AS_EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f|\u20e3/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
const ASCII = /^[ -~]*$/;
const MAX_REMEMBERED = 50_000;

/** The bundled font files, and which of them sets what. */
export class FontCatalogue {
  private readonly patterns = new Map<FontFile, RegExp>();
  private readonly byFace = new Map<
    Face,
    { files: FontFile[]; byLetter: Map<string, readonly FontFile[]> }
  >();
  private readonly segmenter = new Intl.Segmenter();

  constructor(private readonly files: readonly FontFile[]) {}

  stretchesOf(text: string, face: Face): Stretch[] {
    if (ASCII.test(text)) return [{ text, files: this.filesForLetter('a', face) }];
    const stretches: Stretch[] = [];
    for (const { segment } of this.segmenter.segment(text)) {
      const last = stretches.at(-1);
      // A joiner shapes the letters beside it, and so goes with them.
      const isInvisible = segment.replace(INVISIBLE, '') === '';
      const files = isInvisible && last ? last.files : this.filesForLetter(segment, face);
      if (last?.text.replace(INVISIBLE, '') === '')
        stretches[stretches.length - 1] = { text: last.text + segment, files };
      else if (last && last.files[0] === files[0] && files[0]?.family !== EMOJI_FAMILY) last.text += segment;
      else stretches.push({ text: segment, files });
    }
    return stretches;
  }

  /** The files that a machine without fonts needs for a text, in the order in which they are to be tried. */
  filesFor(text: string, face: Face): FontFile[] {
    const needed = new Set(this.stretchesOf(text, face).flatMap(({ files }) => files));
    return needed.size > 1 ? this.entryOf(face).files.filter((file) => needed.has(file)) : [...needed];
  }

  private entryOf(face: Face) {
    let entry = this.byFace.get(face);
    if (entry) return entry;
    const files = face.fontFamily.split(',').flatMap((name) => {
      const family = this.files.filter((file) => file.family === unquoted(name));
      const style = face.italic && family.some((file) => file.style === 'italic') ? 'italic' : 'normal';
      return family.filter((file) => file.style === style);
    });
    this.byFace.set(face, (entry = { files, byLetter: new Map() }));
    return entry;
  }

  private filesForLetter(letter: string, face: Face): readonly FontFile[] {
    const { files, byLetter } = this.entryOf(face);
    let chosen = byLetter.get(letter);
    if (chosen) return chosen;
    const parts = Array.from(letter.replace(INVISIBLE, '') || ' ');
    let having = files.filter((file) => parts.every((part) => this.has(file, part)));
    if (having.length === 0) having = files.filter((file) => this.has(file, parts[0]!));
    const emoji = having.filter(({ family }) => family === EMOJI_FAMILY);
    const isEmoji = emoji.length > 0 && (SHOWN_AS_EMOJI.test(letter) || emoji[0] === having[0]);
    chosen = isEmoji ? (parts.length > 1 ? emoji : emoji.slice(0, 1)) : having.slice(0, 1);
    if (byLetter.size < MAX_REMEMBERED) byLetter.set(letter, chosen);
    return chosen;
  }

  private has(file: FontFile, character: string): boolean {
    if (!this.patterns.has(file)) this.patterns.set(file, rangePattern(file.unicodeRange));
    return this.patterns.get(file)!.test(character);
  }
}
