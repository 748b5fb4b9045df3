import {
  isDeepEqual,
  withChange,
  type FormatChange,
  type Marks,
  type RichText,
  type TextFormat,
} from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import type { Typing } from '@warpboard/plugins';
import { baseKeymap } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import {
  EditorState,
  Plugin,
  Selection,
  TextSelection,
  type Command,
  type Transaction,
} from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { modifiersOf } from '../../dom-input';
import type { Field, Range } from '../field';
import { clipboardProps } from './clipboard';
import { adoptTypedBullets, changeFormat, completeWord, formatIn, leaveList, newParagraph } from './commands';
import { changeTo, positionOf } from './outside-change';
import { fromFragment, schema, toFragment } from './schema';

const allWords = ({ doc }: Pick<EditorState, 'doc'>): Selection =>
  TextSelection.create(doc, 1, doc.content.size - 1);

/** A ProseMirror view of the text being typed. */
export class RichField implements Field {
  readonly element = document.createElement('div');
  private readonly view: EditorView;
  /** The board's text as the view last knew it. */
  private shown: RichText;
  /** The last thing done was to type a letter, so the word at the caret has not been completed. */
  private isInWord = false;

  constructor(
    private readonly editor: Editor,
    private readonly typing: Typing,
    /** Called when the caret should be brought into sight. */
    onCaretMoved: () => void,
  ) {
    this.shown = typing.text;
    this.view = new EditorView(
      { mount: this.element },
      {
        ...clipboardProps,
        state: this.stateOf(this.shown),
        dispatchTransaction: (tr) => this.apply(tr),
        handleScrollToSelection() {
          onCaretMoved();
          return true;
        },
        handleTextInput: (view, from, to, text) => {
          if (view.composing) return false;
          view.dispatch(view.state.tr.insertText(text, from, to).scrollIntoView());
          if (text.endsWith(' ')) this.complete(view.state.selection.from - 1);
          else this.isInWord = true;
          return true;
        },
        handleClick(_view, _position, event) {
          const link = modifiersOf(event).mod && (event.target as Element).closest('a')?.getAttribute('href');
          if (link) editor.followLink(link);
          return !!link;
        },
      },
    );
  }

  get caretRect(): DOMRect {
    const { left, top, right, bottom } = this.view.coordsAtPos(this.view.state.selection.head);
    return new DOMRect(left, top, right - left, bottom - top);
  }

  getFormat(): TextFormat {
    return formatIn(this.view.state);
  }

  format(change: FormatChange): void {
    this.view.dispatch(changeFormat(this.view.state, change));
  }

  select({ from, to }: Range, marks: Marks): void {
    const { doc, tr } = this.view.state;
    this.view.dispatch(
      tr.setSelection(TextSelection.create(doc, positionOf(doc, from), positionOf(doc, to))),
    );
    if (from === to) this.format(marks);
  }

  /** The point is in the window. */
  putCaretAt({ x, y }: Point): void {
    const { doc, tr } = this.view.state;
    const position = this.view.posAtCoords({ left: x, top: y })?.pos ?? doc.content.size;
    this.view.dispatch(tr.setSelection(Selection.near(doc.resolve(position))));
  }

  refresh(): void {
    const { view, typing } = this;
    // A change to the page would end the composition.
    if (typing.text === this.shown || view.composing) return;
    this.shown = typing.text;
    const tr = changeTo(view.state, this.shown);
    if (tr) view.updateState(view.state.apply(tr));
  }

  focus(): void {
    this.view.focus();
  }

  finish(): void {
    if (this.isInWord) this.complete(this.view.state.selection.from);
  }

  destroy(): void {
    this.view.destroy();
    this.element.remove();
  }

  private complete(wordEnd: number): void {
    const tr = completeWord(this.view.state, wordEnd);
    if (tr) this.view.dispatch(tr);
  }

  private apply(tr: Transaction): void {
    const { view, typing } = this;
    const state = view.state.apply(tr);
    if (state.doc !== view.state.doc) {
      const typed = fromFragment(state.doc.content);
      // While a word is being composed, the view lacks what others have typed.
      const isBehind = typing.text !== this.shown && !isDeepEqual(typing.text, this.shown);
      const merged = isBehind && withChange(typing.text, this.shown, typed);
      if (!typing.setText(merged || typed)) return;
      this.shown = merged ? typed : typing.text;
    }
    this.isInWord = false;
    view.updateState(state);
    this.editor.frames.invalidate();
  }

  private stateOf(text: RichText): EditorState {
    const doc = schema.node('doc', null, toFragment(text));
    const enter: Command = (_state, dispatch) => {
      this.finish();
      return newParagraph(this.view.state, dispatch);
    };
    // Once the field has nothing left to undo, the keys go back to the board, whose history is next.
    const undoOrStop: Command = (state, dispatch) => {
      if (!undo(state, dispatch)) this.editor.stopTyping();
      return true;
    };
    const selectAll: Command = (state, dispatch) => {
      dispatch?.(state.tr.setSelection(allWords(state)));
      return true;
    };
    return EditorState.create({
      doc,
      selection: allWords({ doc }),
      plugins: [
        history(),
        keymap({
          Enter: enter,
          'Shift-Enter': enter,
          Backspace: leaveList,
          'Mod-a': selectAll,
          'Mod-z': undoOrStop,
          'Mod-Shift-z': redo,
          'Mod-y': redo,
          // The browser would underline, which the board cannot show.
          'Mod-u': () => true,
        }),
        keymap(baseKeymap),
        new Plugin({ appendTransaction: (_transactions, _old, state) => adoptTypedBullets(state) }),
      ],
    });
  }
}
