import { joinParagraphs, paragraphsOf, type Marks, type Paragraph, type RichText } from './rich-text';

export const TEXT_TOGGLES = ['bold', 'italic', 'strike', 'bullets'] as const;
export type TextToggle = (typeof TEXT_TOGGLES)[number];

/** What holds for the whole of some text, and the different links in it. */
export type TextFormat = Readonly<Record<TextToggle, boolean>> & { readonly links: readonly string[] };

/** What is left out stays as it is. An empty `link` removes links. */
export interface FormatChange extends Marks {
  readonly bullets?: boolean;
  /** Limits the change to the words that have this link. */
  readonly withinLink?: string | undefined;
}

/** Empty lines between paragraphs are no part of a list. */
function withWords(paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  const worded = paragraphs.filter(({ spans }) => spans.length > 0);
  return worded.length > 0 ? worded : paragraphs;
}

export function formatOf(paragraphs: readonly Paragraph[]): TextFormat {
  const spans = paragraphs.flatMap((paragraph) => paragraph.spans);
  const isAll = (mark: keyof Marks): boolean => spans.length > 0 && spans.every((span) => span[mark]);
  return {
    bold: isAll('bold'),
    italic: isAll('italic'),
    strike: isAll('strike'),
    bullets: withWords(paragraphs).every(({ bullet }) => bullet),
    links: [...new Set(spans.flatMap(({ link }) => link ?? []))],
  };
}

export function formatted(rich: RichText, { bullets, withinLink, ...marks }: FormatChange): RichText {
  const paragraphs = paragraphsOf(rich);
  const items = new Set(withWords(paragraphs));
  return joinParagraphs(
    paragraphs.map((paragraph) => ({
      bullet: bullets === undefined ? paragraph.bullet : bullets && items.has(paragraph),
      spans: paragraph.spans.map((span) =>
        withinLink === undefined || span.link === withinLink ? { ...span, ...marks } : span,
      ),
    })),
  );
}
