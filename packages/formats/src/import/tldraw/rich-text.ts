import { BULLET, type Marks, type RichText, type Span } from '@warpboard/document';
import type { Draft } from '../draft';
import { listOf, numberOf, objectOf, stringOf, type Loose } from '../loose';

const PLAIN_MARKS = new Set<unknown>(['bold', 'italic', 'strike']);

function marksOf(draft: Draft, node: Loose): Marks {
  const marks: Record<string, unknown> = {};
  for (const { type, attrs } of listOf(node.marks).map(objectOf)) {
    if (type === 'link') marks.link = draft.link(objectOf(attrs).href);
    else if (PLAIN_MARKS.has(type)) marks[type as string] = true;
    else draft.remarks.add(`The text style “${stringOf(type).slice(0, 40)}” was not kept.`);
  }
  return marks;
}

/** From a TipTap document. A heading becomes bold, and a numbered list has its numbers written out. */
export function fromTiptap(draft: Draft, root: Loose): RichText {
  const spans: Span[] = [];
  let [marker, isFirst] = ['', true];
  const visit = (node: Loose, inherited: Marks): void => {
    const { type } = node;
    if (type === 'text') spans.push({ text: stringOf(node.text), ...inherited, ...marksOf(draft, node) });
    if (type === 'hardBreak') spans.push({ text: '\n' });
    if (type === 'paragraph' || type === 'heading' || type === 'codeBlock') {
      spans.push({ text: (isFirst ? '' : '\n') + marker });
      [marker, isFirst] = ['', false];
    }
    listOf(node.content).forEach((child, index) => {
      if (type === 'bulletList') marker = BULLET;
      if (type === 'orderedList') marker = `${numberOf(objectOf(node.attrs).start, 1) + index}. `;
      visit(objectOf(child), type === 'heading' ? { bold: true } : inherited);
    });
  };
  visit(root, {});
  return spans;
}
