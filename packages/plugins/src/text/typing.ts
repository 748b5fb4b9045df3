import {
  isBlank,
  lengthOf,
  MAX_TEXT_LENGTH,
  TEXT_TOO_LONG,
  withFields,
  type ElementRecord,
  type FormatChange,
  type Id,
  type Props,
  type RichText,
  type TextFormat,
} from '@warpboard/document';
import { idsToRemove, type Editor, type TextBox } from '@warpboard/editor';
import { Matrix, type Point } from '@warpboard/editor-utils';
import { layoutText, leftShareOf, type TextLayout } from '@warpboard/renderer';

/** What the board asks of the field that takes the keys. It knows which characters are selected. */
export interface TextField {
  /** Of the selected characters or, at a caret, of those to come. */
  getFormat(): TextFormat;
  format(change: FormatChange): void;
  focus(): void;
  /** The typing is about to end. */
  finish?(): void;
}

/**
 * One spell of typing in a text or a label. Every keystroke is committed, so none can be lost, and they all
 * undo as one. A text left without words is removed.
 */
export class Typing {
  readonly id: Id;
  field: TextField | undefined;
  /** The part of the current style that a first label has taken on. */
  private readonly adopted: Props;

  constructor(
    private readonly editor: Editor,
    private readonly first: ElementRecord,
    /** The world point at which the caret starts. */
    readonly caret?: Point,
  ) {
    this.id = first.id;
    this.adopted = this.styleForFirstWords();
    if (Object.keys(this.adopted).length > 0) this.commit(editor.types.withProps(this.record, this.adopted));
    this.conceal(true);
  }

  get record(): ElementRecord {
    const { editor, first } = this;
    const stored = editor.store.get(this.id);
    if (stored) return stored;
    // Until its first letter a text is not on the board, so a change of style cannot reach it there.
    const { opacity, props } = editor.styleForNew(first.type);
    return withFields(editor.types.withProps(first, props), { opacity: opacity < 1 ? opacity : undefined });
  }

  get world(): Matrix {
    const { scene } = this.editor;
    const { parent = '', localTransform } = this.first;
    return (
      scene.get(this.id)?.world ??
      Matrix.from(localTransform).prepend(scene.get(parent)?.world ?? Matrix.IDENTITY)
    );
  }

  get text(): RichText {
    return this.editor.types.propsOf(this.record).text as RichText;
  }

  get box(): TextBox {
    return this.editor.types.textBoxOf(this.record)!;
  }

  /** The lines that the board will show in `box`. */
  get layout(): TextLayout {
    const { box } = this;
    return layoutText(
      this.text,
      box,
      this.editor.types.context.measureText,
      box.wraps ? box.width : Infinity,
    );
  }

  /** Says whether the text was taken. One that is too long is refused with a notice. */
  setText(text: RichText): boolean {
    if (lengthOf(text) > Math.max(MAX_TEXT_LENGTH, lengthOf(this.text))) {
      this.editor.notices.emit({ kind: 'error', text: TEXT_TOO_LONG });
      return false;
    }
    const { record } = this;
    const { types } = this.editor;
    this.commit(this.anchored(types.grownForWords(types.withProps(record, { text })), record.width));
    this.conceal(true);
    return true;
  }

  finish(): void {
    const { editor } = this;
    this.field?.finish?.();
    const view = editor.scene.get(this.id);
    this.conceal(false);
    if (!view || !isBlank(this.text)) return;
    const { types } = editor;
    const unused = Object.keys(this.adopted).filter((key) => view.record.props[key] === this.adopted[key]);
    const cleared = Object.fromEntries(['text', ...unused].map((key) => [key, undefined]));
    const edit = types.of(view.record)?.isText
      ? { remove: idsToRemove(types, [view]) }
      : { put: [types.withProps(view.record, cleared)] };
    editor.commit(edit, { mergeKey: this });
  }

  private commit(record: ElementRecord): void {
    this.editor.commit({ put: [record] }, { mergeKey: this, select: [this.id] });
  }

  /** A text that widens as it is typed grows away from the side to which it is aligned. */
  private anchored(record: ElementRecord, oldWidth: number): ElementRecord {
    const { types } = this.editor;
    if (record.width === oldWidth || !types.of(record)?.isText) return record;
    const box = types.textBoxOf(record)!;
    const { isRtl } = layoutText(types.propsOf(record).text as RichText, box, types.context.measureText);
    const shift = (oldWidth - record.width) * leftShareOf(box.align, isRtl);
    if (shift === 0) return record;
    const local = Matrix.from(record.localTransform).append(new Matrix().translate(shift, 0));
    return { ...record, localTransform: local.toArray() };
  }

  /** A shape is drawn without a font, and takes the current one when it gets words. */
  private styleForFirstWords(): Props {
    const { editor, record } = this;
    if (record.props.text !== undefined) return {};
    const { defaults } = editor.types.require(record.type);
    const had = { ...editor.styleForNew(record.type).props, ...record.props };
    const wanted = Object.entries(editor.styleForNew(record.type, true).props);
    return Object.fromEntries(wanted.filter(([key, value]) => !(key in had) && value !== defaults[key]));
  }

  /** The field that takes the typing shows the words meanwhile. */
  private conceal(concealed: boolean): void {
    const view = this.editor.scene.get(this.id);
    if (view) this.editor.preview.conceal(view, concealed);
  }
}
