import type { Sticker } from './sticker';

/** Lower case and free of accents and apostrophes, so that "pinata" finds "Piñata". */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .split(/[\s:,.“”()-]+/)
    .filter(Boolean);

const WHOLE_WORD = 4;
const EXACT_NAME = 1e6;

/** Higher is better, and 0 is no match. */
function scoreTerm(term: string, name: readonly string[], keywords: readonly string[]): number {
  if (name.includes(term)) return 5;
  if (keywords.includes(term)) return WHOLE_WORD;
  if (name.some((word) => word.startsWith(term))) return 3;
  if (keywords.some((word) => word.startsWith(term))) return 2;
  return name.some((word) => word.includes(term)) ? 1 : 0;
}

function scoreSticker(sticker: Sticker, terms: readonly string[]): number {
  const name = wordsOf(sticker.name);
  const keywords = wordsOf(sticker.keywords.join(' '));
  const scores = terms.map((term) => scoreTerm(term, name, keywords));
  if (scores.includes(0)) return 0;
  // Whoever asks for glasses most likely wants the pair that snaps to a face.
  if (sticker.fit && Math.min(...scores) >= WHOLE_WORD)
    return 2 * EXACT_NAME + scores.reduce((sum, score) => sum + score);
  return name.join(' ') === terms.join(' ') ? EXACT_NAME : scores.reduce((sum, score) => sum + score);
}

/** Those that match every word, best first and otherwise in order. A blank query matches all. */
export function searchStickers(stickers: readonly Sticker[], query: string): Sticker[] {
  const terms = wordsOf(query);
  if (terms.length === 0) return [...stickers];
  return stickers
    .map((sticker) => ({ sticker, score: scoreSticker(sticker, terms) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ sticker }) => sticker);
}
