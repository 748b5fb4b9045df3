import {
  BULLET,
  followOffset,
  formatOf,
  formatted,
  linkify,
  paragraphsOf,
  sliceText,
  spliceText,
  toPlainText,
  toRichText,
  type FormatChange,
  type Marks,
  type RichText,
  type TextFormat,
} from '@warpboard/document';
import type { Typing } from '@warpboard/plugins';
import { expandTabs } from '@warpboard/renderer';
import { LIST_STARTER, type Field, type Range } from './field';

/** Takes the keys until the rich field has been fetched. It keeps the marks that it cannot show. */
export class PlainField implements Field {
  readonly element = document.createElement('textarea');
  isComposing = false;
  /** Anything has been typed or chosen in it. */
  isUsed = false;
  /** Marks asked for at the caret, for the letters to come. */
  pendingMarks: Marks = {};

  constructor(private readonly typing: Typing) {
    const { element } = this;
    this.refresh();
    element.dir = 'auto';
    element.setSelectionRange(typing.caret ? element.value.length : 0, element.value.length);
    element.addEventListener('compositionstart', () => (this.isComposing = true));
    element.addEventListener('compositionend', () => (this.isComposing = false));
    element.addEventListener('keydown', () => (this.isUsed = true));
    element.addEventListener('input', () => this.takeInput());
  }

  get range(): Range {
    return { from: this.element.selectionStart, to: this.element.selectionEnd };
  }

  getFormat(): TextFormat {
    const { from, to } = this.range;
    const spans = from < to ? sliceText(this.text, from, to) : [{ ...this.marksAt(from), text: ' ' }];
    const bullets = this.element.value.startsWith(BULLET, this.paragraphStart(from));
    return { ...formatOf(paragraphsOf(spans)), bullets };
  }

  format(change: FormatChange): void {
    const { element } = this;
    let { from, to } = this.range;
    if (change.bullets !== undefined) {
      from = this.paragraphStart(from);
      to = `${element.value}\n`.indexOf('\n', to);
    } else if (change.withinLink) [from, to] = [0, element.value.length];
    else if (from === to) return void (this.pendingMarks = { ...this.pendingMarks, ...change });
    this.typing.setText(spliceText(this.text, from, to, formatted(sliceText(this.text, from, to), change)));
    this.showOwnChange();
  }

  refresh(): void {
    this.show(followOffset);
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  destroy(): void {
    this.element.remove();
  }

  private get text(): RichText {
    return expandTabs(this.typing.text);
  }

  /** What follows the caret stays after it. */
  private showOwnChange(): void {
    this.show((caret, before, after) => Math.max(0, caret + after.length - before.length));
  }

  private show(moveCaret: typeof followOffset): void {
    const { element } = this;
    const value = toPlainText(this.text);
    if (value === element.value) return;
    const caret = moveCaret(element.selectionEnd, element.value, value);
    element.value = value;
    element.setSelectionRange(caret, caret);
  }

  private paragraphStart(offset: number): number {
    return this.element.value.slice(0, offset).lastIndexOf('\n') + 1;
  }

  private marksAt(offset: number): Marks {
    const { bold, italic, strike } = sliceText(this.text, offset - 1, offset)[0] ?? {};
    return { bold, italic, strike, ...this.pendingMarks };
  }

  /** The event does not say what was replaced, but the caret is at the end of what came in its place. */
  private takeInput(): void {
    const { value, selectionEnd: end } = this.element;
    const before = toPlainText(this.text);
    let kept = 0;
    while (kept < value.length - end && before.at(-1 - kept) === value.at(-1 - kept)) kept++;
    const to = before.length - kept;
    let from = 0;
    while (from < Math.min(to, value.length - kept) && before[from] === value[from]) from++;
    let typed = value.slice(from, value.length - kept);
    const start = this.paragraphStart(from);
    if (typed === ' ' && LIST_STARTER.test(value.slice(start, from))) [from, typed] = [start, BULLET];
    else if (typed === '\n' && value.startsWith(BULLET, start))
      [from, typed] = before.slice(start, from) === BULLET ? [start, ''] : [from, `\n${BULLET}`];
    const inserted = linkify(toRichText(typed)).map((span) => ({ ...this.marksAt(from), ...span }));
    this.typing.setText(spliceText(this.text, from, to, inserted));
    this.isUsed = true;
    this.showOwnChange();
  }
}
