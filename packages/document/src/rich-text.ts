import * as z from 'zod/mini';
import { findLinks, isSafeLink } from './links';
import { isDeepEqual } from './record';

export interface Marks {
  readonly bold?: boolean | undefined;
  readonly italic?: boolean | undefined;
  readonly strike?: boolean | undefined;
  /** An http, https or mailto address. */
  readonly link?: string | undefined;
}

export interface Span extends Marks {
  readonly text: string;
}

/** Text is stored as a flat list of spans. Line feeds, and the bullets of a list, are part of a span's text. */
export type RichText = readonly Span[];

export interface Paragraph {
  readonly bullet: boolean;
  /** Without the bullet or the line feed. */
  readonly spans: RichText;
}

/** A paragraph that begins with this is an item of a list, so a list is still one as plain text. */
export const BULLET = '• ';
/** In UTF-16 units. */
export const MAX_TEXT_LENGTH = 100_000;
export const TEXT_TOO_LONG = 'A text can have at most 100,000 characters.';

const OTHER_LINE_ENDS = /\r\n?|[\v\f\x85\u2028\u2029]/g;

export const toRichText = (plain: string): RichText =>
  plain ? [{ text: plain.replace(OTHER_LINE_ENDS, '\n') }] : [];
export const toPlainText = (rich: RichText): string => rich.map((span) => span.text).join('');
export const lengthOf = (rich: RichText): number => rich.reduce((sum, span) => sum + span.text.length, 0);

/** The one form of a text: no empty span, no mark that is off, and no two neighbours alike. */
export function tidyText(spans: RichText): RichText {
  const tidy: { text: string; marks: Marks }[] = [];
  for (const { text, ...given } of spans) {
    const marks = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    const last = tidy.at(-1);
    if (last && isDeepEqual(last.marks, marks)) last.text += text;
    else if (text) tidy.push({ text, marks });
  }
  return tidy.map(({ text, marks }) => ({ text: text.replace(OTHER_LINE_ENDS, '\n'), ...marks }));
}

export function sliceText(rich: RichText, from: number, to = Infinity): RichText {
  let end = 0;
  return rich.flatMap((span) => {
    const start = end;
    end += span.text.length;
    const text = span.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    return text ? [{ ...span, text }] : [];
  });
}

export const spliceText = (rich: RichText, from: number, to: number, inserted: RichText): RichText =>
  tidyText([...sliceText(rich, 0, from), ...inserted, ...sliceText(rich, to)]);

/** There is always at least one. */
export function paragraphsOf(rich: RichText): Paragraph[] {
  const lines: Span[][] = [[]];
  for (const span of rich) {
    span.text.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)!.push(text === span.text ? span : { ...span, text });
    });
  }
  return lines.map((spans) => {
    const bullet = spans[0]?.text[0] === BULLET[0] && toPlainText(spans).startsWith(BULLET);
    return { bullet, spans: bullet ? sliceText(spans, BULLET.length) : spans };
  });
}

export const joinParagraphs = (paragraphs: readonly Paragraph[]): RichText =>
  tidyText(
    paragraphs.flatMap(({ bullet, spans }, index) => [
      { text: (index > 0 ? '\n' : '') + (bullet ? BULLET : '') },
      ...spans,
    ]),
  );

/** Whether it holds no more than spaces and bullets. */
export const isBlank = (rich: RichText): boolean =>
  paragraphsOf(rich).every(({ spans }) => toPlainText(spans).trim() === '');

/** Makes a link of every address that is written out and is not one yet. */
export function linkify(rich: RichText): RichText {
  return tidyText(
    rich.flatMap((span) => {
      const parts: Span[] = [];
      let done = 0;
      for (const { start, end, link } of span.link ? [] : findLinks(span.text)) {
        parts.push({ ...span, text: span.text.slice(done, start) });
        parts.push({ ...span, text: span.text.slice(start, (done = end)), link });
      }
      return [...parts, { ...span, text: span.text.slice(done) }];
    }),
  );
}

const flag = z.optional(z.boolean());
const spanSchema = z.looseObject({
  text: z.string(),
  bold: flag,
  italic: flag,
  strike: flag,
  link: z.optional(
    z.string().check(z.refine(isSafeLink, 'A link must be an http, https or mailto address.')),
  ),
});

/** Accepts a plain string too. */
export const richTextSchema = z
  .pipe(
    z.union([z.string(), z.array(spanSchema)]),
    z.transform((value): RichText => (typeof value === 'string' ? toRichText(value) : tidyText(value))),
  )
  .check(z.refine((rich) => lengthOf(rich) <= MAX_TEXT_LENGTH, TEXT_TOO_LONG));
