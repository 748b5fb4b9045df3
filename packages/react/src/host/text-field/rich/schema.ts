import {
  isSafeLink,
  joinParagraphs,
  paragraphsOf,
  type Marks,
  type Paragraph,
  type RichText,
} from '@warpboard/document';
import { expandTabs } from '@warpboard/renderer';
import { Fragment, Schema, type Mark, type Node } from 'prosemirror-model';

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const BLOCKS = `p, div, li, pre, blockquote, dt, dd, td, th, ${HEADINGS}`;
const isHeavy = (weight: string): boolean => weight.startsWith('bold') || Number(weight) >= 600;

/** The parsing rules are all that pasted HTML keeps. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'paragraph+' },
    paragraph: {
      content: '(text | lineBreak)*',
      attrs: { bullet: { default: false } },
      selectable: false,
      parseDOM: [
        { tag: `:is(${BLOCKS}):has(> :is(${BLOCKS}):first-child)`, skip: true },

        { tag: 'pre', preserveWhitespace: 'full' },
        { tag: BLOCKS, getAttrs: (element) => ({ bullet: element.closest('li, .wb-bullet') !== null }) },
      ],
      toDOM: ({ attrs }) => ['p', { dir: 'auto', class: attrs.bullet ? 'wb-bullet' : null }, 0],
    },
    text: {},
    /** Only pasted HTML has these, and they become paragraphs before it goes in. */
    lineBreak: {
      inline: true,
      parseDOM: [{ tag: 'br', getAttrs: ({ nextSibling }) => !!nextSibling && null }],
      toDOM: () => ['br'],
    },
  },
  marks: {
    link: {
      attrs: { href: {} },
      inclusive: false,
      parseDOM: [
        {
          tag: 'a[href]',
          getAttrs(element) {
            const href = element.getAttribute('href')!;
            return isSafeLink(href) && { href };
          },
        },
      ],
      toDOM: ({ attrs: { href } }) => ['a', { href: isSafeLink(href as string) ? href : null }, 0],
    },
    bold: {
      parseDOM: [
        // Google Docs wraps everything in a <b> of normal weight.
        { tag: 'b, strong', getAttrs: ({ style }) => isHeavy(style.fontWeight || 'bold') && null },
        { tag: HEADINGS, consuming: false },
        { style: 'font-weight', getAttrs: (weight) => isHeavy(weight) && null },
      ],
      toDOM: () => ['strong', 0],
    },
    italic: { parseDOM: [{ tag: 'i, em' }, { style: 'font-style=italic' }], toDOM: () => ['em', 0] },
    strike: {
      parseDOM: [
        { tag: 's, del, strike' },
        { style: 'text-decoration-line', getAttrs: (line) => line.includes('line-through') && null },
      ],
      toDOM: () => ['s', 0],
    },
  },
});

export const FLAGS = ['bold', 'italic', 'strike'] as const;

const toMarks = (marks: Marks): Mark[] => [
  ...(marks.link ? [schema.mark('link', { href: marks.link })] : []),
  ...FLAGS.filter((flag) => marks[flag]).map((flag) => schema.mark(flag)),
];

export const fromMarks = (marks: readonly Mark[]): Marks =>
  Object.fromEntries(marks.map(({ type, attrs }) => [type.name, attrs.href ?? true]));

export const toFragment = (text: RichText): Fragment =>
  Fragment.from(
    paragraphsOf(expandTabs(text)).map(({ bullet, spans }) =>
      schema.node(
        'paragraph',
        { bullet },
        spans.map((span) => schema.text(span.text, toMarks(span))),
      ),
    ),
  );

/** Words that are in no paragraph join the one before them. */
export function paragraphsIn({ content }: Fragment): Paragraph[] {
  const spanOf = ({ text = '\n', marks }: Node) => ({ text, ...fromMarks(marks) });
  const paragraphs: { bullet: boolean; spans: ReturnType<typeof spanOf>[] }[] = [];
  for (const node of content) {
    if (node.isBlock || paragraphs.length === 0) paragraphs.push({ bullet: !!node.attrs.bullet, spans: [] });
    for (const leaf of node.isBlock ? node.children : [node]) paragraphs.at(-1)!.spans.push(spanOf(leaf));
  }
  return paragraphs;
}

export const fromFragment = (fragment: Fragment): RichText => joinParagraphs(paragraphsIn(fragment));
