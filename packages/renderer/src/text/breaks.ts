import { LineBreaker } from 'linebreak';

const NOT_ASCII = /[^ -~]/;
/** These put no spaces between words, so it takes a dictionary to find them. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const SOFT_HYPHEN = '\u00ad';
/** Some engines copy the whole string for each segment, so a long one is fed in parts. */
const SEGMENTED_AT_ONCE = 512;

const words = new Intl.Segmenter('en', { granularity: 'word' });
const graphemes = new Intl.Segmenter('en');

/** Where each word ends, after its spaces: the places at which a browser's text field may break a paragraph. */
export function wordEnds(text: string): number[] {
  const byUnicode = NOT_ASCII.test(text) ? unicodeBreaks(text) : undefined;
  const ends: number[] = [];
  for (let at = 1; at < text.length; at++) {
    const [before, after] = [text[at - 1]!, text[at]!];
    if (after === ' ' || before === SOFT_HYPHEN) continue;
    const isAscii = before <= '~' && after <= '~';
    if (before === ' ' || (isAscii ? breaksInAscii(text, at) : byUnicode?.has(at))) ends.push(at);
  }
  if (text) ends.push(text.length);
  return ends;
}

/** Where each of the characters that a reader sees ends. */
export const graphemeEnds = (text: string): number[] =>
  NOT_ASCII.test(text) ? segmentEnds(text, graphemes) : Array.from(text, (_, index) => index + 1);

/** Between two ASCII characters Chromium and Safari break less readily than Unicode says: never at a slash. */
function breaksInAscii(text: string, at: number): boolean {
  const [before, after] = [text[at - 1]!, text[at]!];
  if (before === '-' && /\d/.test(after)) return /[a-z\d]/i.test(text[at - 2] ?? '');
  if (before === '-') return !'!$),./:;?]}'.includes(after);
  if (before === '?') return !'!"\'),./:;?]}'.includes(after);
  return '(<[{'.includes(after) && '!"#%&)*+,.:;=>\\]|}~'.includes(before);
}

function unicodeBreaks(text: string): Set<number> {
  const breaks = new Set<number>();
  const breaker = new LineBreaker(text);
  for (let next; (next = breaker.nextBreak());) breaks.add(next.position);
  for (const { 0: run, index } of text.matchAll(UNSPACED))
    for (const end of segmentEnds(run, words).slice(0, -1)) breaks.add(index + end);
  return breaks;
}

function segmentEnds(text: string, segmenter: Intl.Segmenter): number[] {
  const ends: number[] = [];
  for (let from = 0; from < text.length; from = ends.at(-1)!) {
    const part = [...segmenter.segment(text.slice(from, from + SEGMENTED_AT_ONCE))];
    // The cut may have fallen inside the last segment, or inside a character that belongs to the one before.
    if (from + SEGMENTED_AT_ONCE < text.length) part.length = Math.max(1, part.length - 2);
    for (const { index, segment } of part) ends.push(from + index + segment.length);
  }
  return ends;
}
