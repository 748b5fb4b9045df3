import { BULLET, followOffset, toPlainText, type RichText } from '@warpboard/document';
import type { Node } from 'prosemirror-model';
import { TextSelection, type EditorState, type Transaction } from 'prosemirror-state';
import { fromFragment, schema, toFragment } from './schema';

/** From an offset into the plain text. */
export function positionOf(doc: Node, offset: number): number {
  let position = 1;
  for (const { attrs, content, nodeSize } of doc.children) {
    offset = Math.max(0, offset - (attrs.bullet ? BULLET.length : 0));
    if (offset <= content.size) break;
    offset -= content.size + 1;
    position += nodeSize;
  }
  return position + offset;
}

const plainOf = ({ content }: Node): string => toPlainText(fromFragment(content));

/**
 * Shows a text that someone else has changed. Only what differs is replaced, so the caret
 * and the field's own undo carry on, and that undo leaves their words alone.
 */
export function changeTo(
  { doc, tr, selection, storedMarks }: EditorState,
  text: RichText,
): Transaction | undefined {
  const wanted = schema.node('doc', null, toFragment(text));
  const start = doc.content.findDiffStart(wanted.content);
  if (start === null) return undefined;
  const { a, b } = doc.content.findDiffEnd(wanted.content)!;
  const overlap = Math.max(0, start - Math.min(a, b));
  tr.replace(start, a + overlap, wanted.slice(start, b + overlap));
  if (!tr.doc.eq(wanted)) tr.replaceWith(0, tr.doc.content.size, wanted.content);

  const [before, after] = [plainOf(doc), plainOf(wanted)];
  const follow = (position: number): number =>
    positionOf(tr.doc, followOffset(plainOf(doc.cut(0, position)).length, before, after));
  return tr
    .setSelection(TextSelection.create(tr.doc, follow(selection.anchor), follow(selection.head)))
    .setStoredMarks(storedMarks)
    .setMeta('addToHistory', false);
}
