import {
  findLinks,
  joinParagraphs,
  linkify,
  toPlainText,
  toRichText,
  type RichText,
} from '@warpboard/document';
import { Slice, type Fragment } from 'prosemirror-model';
import type { EditorProps } from 'prosemirror-view';
import { changeFormat } from './commands';
import { fromMarks, paragraphsIn, toFragment } from './schema';

/** Its first paragraph runs on from the words before the caret, unless it begins a list. */
function toSlice(text: RichText): Slice {
  const content = toFragment(text);
  return new Slice(content, content.childCount > 1 && content.child(0).attrs.bullet ? 0 : 1, 1);
}

/** A few words out of one item are no list. */
function textOf(content: Fragment): RichText {
  const paragraphs = paragraphsIn(content);
  return paragraphs.length === 1 ? paragraphs[0]!.spans : joinParagraphs(paragraphs);
}

export const clipboardProps: EditorProps = {
  clipboardTextSerializer: ({ content }) => toPlainText(textOf(content)),
  clipboardTextParser: (plain, $at) =>
    toSlice(toRichText(plain).map((span) => ({ ...span, ...fromMarks($at.marks()) }))),
  transformPasted: ({ content }) => toSlice(linkify(textOf(content))),
  handlePaste(view, _event, { content }) {
    // A picture has no words to put in place of the selection.
    if (content.size <= 2) return true;
    const pasted = toPlainText(textOf(content)).trim();
    const [found] = findLinks(pasted);
    const { from, to, empty } = view.state.selection;
    if (empty || found?.start !== 0 || found.end !== pasted.length) return false;
    if (findLinks(view.state.doc.textBetween(from, to)).length > 0) return false;
    // An address pasted over words makes them a link.
    view.dispatch(changeFormat(view.state, { link: found.link }));
    return true;
  },
};
