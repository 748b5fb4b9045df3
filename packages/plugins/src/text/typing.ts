import { toPlainText, toRichText, withFields, type ElementRecord, type RichText } from '@warpboard/document';
import { idsToRemove, type Editor } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';

/**
 * One spell of typing in a text or a label. Every keystroke is committed, so none can be lost, and they all
 * undo as one. A text left without words is removed.
 */
export class Typing {
  constructor(
    private readonly editor: Editor,
    private latest: ElementRecord,
  ) {
    this.conceal(true);
  }

  get record(): ElementRecord {
    const { editor, latest } = this;
    const stored = editor.store.get(latest.id);
    if (stored) return stored;
    // Until its first letter a text is not on the board, so a change of style cannot reach it there.
    const { opacity, props } = editor.styleForNew(latest.type);
    return withFields(editor.types.withProps(latest, props), { opacity: opacity < 1 ? opacity : undefined });
  }

  get world(): Matrix {
    return this.editor.scene.get(this.latest.id)?.world ?? Matrix.from(this.latest.localTransform);
  }

  get text(): string {
    return toPlainText(this.editor.types.propsOf(this.record).text as RichText);
  }

  setText(text: string): void {
    this.latest = this.editor.types.withProps(this.record, { text: toRichText(text) });
    this.editor.commit({ put: [this.latest] }, { mergeKey: this, select: [this.latest.id] });
    this.conceal(true);
  }

  finish(): void {
    const { editor } = this;
    const view = editor.scene.get(this.latest.id);
    this.conceal(false);
    if (!view || this.text.trim() !== '') return;
    const { types } = editor;
    const edit = types.of(view.record)?.isText
      ? { remove: idsToRemove(types, [view]) }
      : { put: [types.withProps(view.record, { text: undefined })] };
    editor.commit(edit, { mergeKey: this });
  }

  /** The field that takes the typing shows the words meanwhile. */
  private conceal(concealed: boolean): void {
    const view = this.editor.scene.get(this.latest.id);
    if (view) this.editor.preview.conceal(view, concealed);
  }
}
