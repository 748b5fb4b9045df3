import { toPlainText, type Props, type RichText } from '@warpboard/document';

/** What an element says: its text, or a picture's alt text. */
export function wordsOf({ text, alt }: Props): string | undefined {
  if (Array.isArray(text)) return toPlainText(text as RichText);
  return typeof alt === 'string' ? alt : undefined;
}
