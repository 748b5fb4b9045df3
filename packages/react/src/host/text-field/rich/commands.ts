import { BULLET, findLinks, formatOf, type FormatChange, type TextFormat } from '@warpboard/document';
import { closeHistory } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import type { Command, EditorState, Transaction } from 'prosemirror-state';
import { LIST_STARTER } from '../field';
import { FLAGS, fromMarks, paragraphsIn, schema } from './schema';

const LINK = schema.marks.link;

/** The link that the caret is in or beside, with all of its words. */
function linkAtCaret({ selection: { $from, empty } }: EditorState) {
  const mark = LINK.isInSet($from.nodeAfter?.marks ?? []) ?? LINK.isInSet($from.nodeBefore?.marks ?? []);
  if (!empty || !mark) return undefined;
  const stretches: { from: number; to: number }[] = [];
  $from.parent.forEach((node, offset) => {
    if (!mark.isInSet(node.marks)) return;
    const at = $from.start() + offset;
    const from = stretches.at(-1)?.to === at ? stretches.pop()!.from : at;
    stretches.push({ from, to: at + node.nodeSize });
  });
  return { href: mark.attrs.href as string, ...stretches.find(({ to }) => to >= $from.pos)! };
}

export function formatIn(state: EditorState): TextFormat {
  const { selection, storedMarks } = state;
  if (!selection.empty) return formatOf(paragraphsIn(selection.content().content));
  const { $from } = selection;
  const marks = { ...fromMarks(storedMarks ?? $from.marks()), link: linkAtCaret(state)?.href };
  return formatOf([{ bullet: !!$from.parent.attrs.bullet, spans: [{ text: ' ', ...marks }] }]);
}

export function changeFormat(state: EditorState, change: FormatChange): Transaction {
  const { tr, doc, selection } = state;
  const { from, to, empty } = selection;
  if (change.bullets !== undefined)
    tr.setBlockType(from, to, schema.nodes.paragraph, { bullet: change.bullets });
  if (change.link !== undefined) {
    const range = linkAtCaret(state) ?? selection;
    const mark = change.link ? LINK.create({ href: change.link }) : undefined;
    // With no words to carry it, the address itself is written.
    if (range.from === range.to && mark) tr.insert(from, schema.text(change.link, [mark]));
    doc.nodesBetween(range.from, range.to, (node, at) => {
      if (!node.isText || (change.withinLink && LINK.isInSet(node.marks)?.attrs.href !== change.withinLink))
        return;
      const [start, end] = [Math.max(at, range.from), Math.min(at + node.nodeSize, range.to)];
      if (mark) tr.addMark(start, end, mark);
      else tr.removeMark(start, end, LINK);
    });
  }
  for (const flag of FLAGS.filter((each) => change[each] !== undefined)) {
    const mark = schema.mark(flag);
    if (empty) tr[change[flag] ? 'addStoredMark' : 'removeStoredMark'](mark);
    else tr[change[flag] ? 'addMark' : 'removeMark'](from, to, mark);
  }
  return tr.docChanged ? closeHistory(tr) : tr;
}

/** What the word that ends at `end` turns into: a link, or the start of a list. It undoes by itself. */
export function completeWord(state: EditorState, end: number): Transaction | undefined {
  const $end = state.doc.resolve(end);
  const { parent, parentOffset } = $end;
  const start = $end.start();
  const before = parent.textContent.slice(0, parentOffset);
  const tr = closeHistory(state.tr);
  if (!parent.attrs.bullet && LIST_STARTER.test(before) && parent.textContent[parentOffset] === ' ')
    return makeItem(tr, start - 1);
  const wordStart = before.lastIndexOf(' ') + 1;
  for (const found of findLinks(before.slice(wordStart))) {
    const [from, to] = [start + wordStart + found.start, start + wordStart + found.end];
    if (!state.doc.rangeHasMark(from, to, LINK)) tr.addMark(from, to, LINK.create({ href: found.link }));
  }
  return tr.docChanged ? tr.setStoredMarks(state.storedMarks) : undefined;
}

function makeItem(tr: Transaction, paragraphAt: number): Transaction {
  const marks = tr.storedMarks ?? tr.selection.$from.marks();
  tr.delete(paragraphAt + 1, paragraphAt + 1 + BULLET.length).setNodeAttribute(paragraphAt, 'bullet', true);
  return tr.ensureMarks(marks);
}

/** The board takes any paragraph that begins with a bullet for an item, so the field must too. */
export function adoptTypedBullets(state: EditorState): Transaction | undefined {
  const { tr } = state;
  state.doc.forEach((paragraph: Node, at) => {
    if (!paragraph.attrs.bullet && paragraph.textContent.startsWith(BULLET)) makeItem(tr, tr.mapping.map(at));
  });
  return tr.docChanged ? tr : undefined;
}

/** At the start of an item, Backspace takes away its bullet. */
export const leaveList: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  if (!empty || !$from.parent.attrs.bullet || $from.parentOffset > 0) return false;
  dispatch?.(changeFormat(state, { bullets: false }));
  return true;
};

/** A new paragraph carries on the list and the marks. In an empty item, Enter ends the list. */
export const newParagraph: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if ($from.parent.content.size === 0 && leaveList(state, dispatch)) return true;
  const marks = LINK.removeFromSet(state.storedMarks ?? $from.marks());
  const tr = state.tr.deleteSelection();
  dispatch?.(tr.split(tr.selection.from).ensureMarks(marks).scrollIntoView());
  return true;
};
