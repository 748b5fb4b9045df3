import { sliceText, spliceText, toPlainText, type RichText } from './rich-text';

const isTrailingHalf = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** How much of what precedes a caret is looked for, when the words round it have changed. */
const CONTEXT_LENGTH = 12;

/** The one stretch of `before` that has been replaced, and where its replacement ends. It splits no character. */
export function changedRange(before: string, after: string): { start: number; end: number; newEnd: number } {
  let [start, end, newEnd] = [0, before.length, after.length];
  while (start < end && start < newEnd && before[start] === after[start]) start++;
  if (start > 0 && (isTrailingHalf(before, start) || isTrailingHalf(after, start))) start--;
  for (; end > start && newEnd > start && before[end - 1] === after[newEnd - 1]; end--) newEnd--;
  const half = Number(isTrailingHalf(before, end));
  return { start, end: end + half, newEnd: newEnd + half };
}

/** Where a caret belongs once someone else has changed the text. It stays with the words before it. */
export function followOffset(offset: number, before: string, after: string): number {
  const { start, end, newEnd } = changedRange(before, after);
  if (offset <= start) return offset;
  if (offset >= end) return offset + newEnd - end;
  // Changes on both sides of it came together.
  for (let from = Math.max(start, offset - CONTEXT_LENGTH); from < offset; from++) {
    const found = after.indexOf(before.slice(from, offset), start);
    if (found >= 0 && found + offset - from <= newEnd) return found + offset - from;
  }
  return newEnd;
}

/** Makes the change from one text to another in a third, unless someone has changed those very words there. */
export function withChange(current: RichText, from: RichText, to: RichText): RichText | undefined {
  const [now, then] = [toPlainText(current), toPlainText(from)];
  const { start, end, newEnd } = changedRange(then, toPlainText(to));
  if (start === end && start === newEnd) return undefined;
  const words = then.slice(start, end);
  const at = [followOffset(start, then, now), followOffset(end, then, now) - words.length].find(
    (offset) => offset >= 0 && now.startsWith(words, offset),
  );
  return at === undefined
    ? undefined
    : spliceText(current, at, at + words.length, sliceText(to, start, newEnd));
}
