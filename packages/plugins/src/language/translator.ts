/** English phrases and their translations. `{}` in a phrase stands for any words, and `{0}` in its translation for the first of those. */
export type Catalogue = Readonly<Record<string, string>>;

export type Translate = (english: string) => string;

/** Matching costs more than linear time, and no message of ours is longer. */
const MAX_MATCHED_LENGTH = 1000;
const SENTENCE_GAP = /(?<=\.) (?=[A-Z“\d])/;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Messages are made in English wherever their cause is known, and translated where they are shown. What
 * fills a gap is translated in turn, unless it is in quotes: those are the user's own words.
 */
export function createTranslator(catalogue: Catalogue): Translate {
  const phrases = new Map(Object.entries(catalogue));
  const patterns = [...phrases]
    .filter(([english]) => english.includes('{}'))
    // The one that spells out most wins.
    .sort(([a], [b]) => b.length - a.length)
    .map(([english, translation]) => {
      const parts = english.split('{}');
      const pattern = new RegExp(`^${parts.map(escaped).join('(.*?)')}$`, 's');
      return { pattern, translation, isQuoted: parts.map((part) => /["“]$/.test(part)) };
    });

  return function translate(english: string): string {
    const known = phrases.get(english);
    if (known !== undefined || english.length > MAX_MATCHED_LENGTH) return known ?? english;
    for (const { pattern, translation, isQuoted } of patterns) {
      const gaps = pattern.exec(english)?.slice(1);
      if (gaps)
        return translation.replace(/{(\d)}/g, (_, i: number) =>
          isQuoted[i] ? gaps[i]! : translate(gaps[i]!),
        );
    }
    const sentences = english.split(SENTENCE_GAP);
    return sentences.length > 1 ? sentences.map(translate).join(' ') : english;
  };
}
