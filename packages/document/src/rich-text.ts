import * as z from 'zod/mini';

/** Text is stored as a list of spans; line breaks are part of a span's text. */
export type RichText = readonly { readonly text: string }[];

export const toRichText = (plain: string): RichText =>
  plain ? [{ text: plain.replace(/\r\n?/g, '\n') }] : [];
export const toPlainText = (rich: RichText): string => rich.map((span) => span.text).join('');

/** Accepts a plain string too. */
export const richTextSchema = z.pipe(
  z.union([z.string(), z.array(z.looseObject({ text: z.string() }))]),
  z.transform((value): RichText => (typeof value === 'string' ? toRichText(value) : value)),
);
