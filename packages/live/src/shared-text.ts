import {
  changedRange,
  isObject,
  lengthOf,
  MAX_TEXT_LENGTH,
  sliceText,
  tidyText,
  toPlainText,
  type Marks,
  type RichText,
  type Span,
} from '@warpboard/document';
import { digest } from 'lib0/hash/sha256';
import * as Y from 'yjs';

const marksOf = ({ text: _text, ...marks }: Span): Marks => marks;

/** Two people's words together can pass the limit of a text. The rest is kept, and shows once there is room. */
export function readText(text: Y.Text): RichText {
  const spans = (text.toDelta() as { insert: unknown; attributes?: unknown }[]).map(
    ({ insert, attributes }) => ({
      ...(isObject(attributes) && attributes),
      text: String(insert),
    }),
  );
  return tidyText(sliceText(spans, 0, MAX_TEXT_LENGTH));
}

function insert(text: Y.Text, at: number, spans: RichText): void {
  for (const span of spans) {
    text.insert(at, span.text, marksOf(span));
    at += span.text.length;
  }
}

/** Changes no more than it must, so that what others are typing elsewhere in the text stays where it is. */
export function writeText(text: Y.Text, wanted: RichText): void {
  const shown = text.toJSON().slice(0, MAX_TEXT_LENGTH);
  const { start, end, newEnd } = changedRange(shown, toPlainText(wanted));
  text.delete(start, end - start);
  insert(text, start, sliceText(wanted, start, newEnd));

  const had = readText(text);
  let [at, index, hadEnd] = [0, -1, 0];
  let spanEnd = 0;
  for (const span of sliceText(wanted, 0, lengthOf(had))) {
    for (spanEnd += span.text.length; at < spanEnd;) {
      if (at >= hadEnd) hadEnd += had[++index]!.text.length;
      const [from, to]: Record<string, unknown>[] = [{ ...marksOf(had[index]!) }, { ...marksOf(span) }];
      const differing = Object.keys({ ...from, ...to }).filter((key) => from![key] !== to![key]);
      const stop = Math.min(hadEnd, spanEnd);
      if (differing.length > 0)
        text.format(at, stop - at, Object.fromEntries(differing.map((key) => [key, to![key] ?? null])));
      at = stop;
    }
  }
}

/**
 * The update that puts an element's first words into its shared text. Its author is a hash of those, so
 * two people who begin to edit at once make the very same update, and the words are there once.
 */
export function seedOf(name: string, words: RichText): Uint8Array {
  const doc = new Y.Doc();
  const hash = digest(new TextEncoder().encode(name + JSON.stringify(words)));
  doc.clientID = hash.subarray(0, 6).reduce((id, byte) => id * 256 + byte, 1);
  insert(doc.getText(name), 0, words);
  return Y.encodeStateAsUpdate(doc);
}
