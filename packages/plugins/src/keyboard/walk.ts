import type { Editor, KeyInput } from '@warpboard/editor';
import { padRect, rectContains, rectsMeet } from '@warpboard/editor-utils';
import { Flag, type ViewModel } from '@warpboard/renderer';
import { outlineMark } from '../select/marks';
import type { ReadingOrder } from './reading-order';

const GLIDE_MS = 200;
/** Nearer the edge than this share of the view, an element may be under a panel. */
const MARGIN = 0.1;

/** Steps through the elements one by one, selecting each and bringing it into view. */
export class Walk {
  /** Where it stands. A locked element is visited without being selected. */
  private stop: ViewModel | undefined;
  /** These stay selected as it moves on. */
  private kept: readonly ViewModel[] = [];
  /** After Escape, the next Tab is the browser's. */
  private isLeaving = false;

  constructor(
    private readonly editor: Editor,
    private readonly order: ReadingOrder,
  ) {
    editor.selection.changed.listen(() => {
      if (this.stop && !(editor.selection.has(this.stop) && this.keptAreSelected)) this.forget();
    });
    editor.input.pressed.listen(() => {
      this.forget();
      this.isLeaving = false;
    });
    editor.input.handlers.push({
      keyDown: (input) => this.keyDown(input),
      keyUp: ({ key }) => void (this.isLeaving &&= key !== 'Tab'),
      marks: () => (this.current?.locked ? [outlineMark(editor, this.current)] : []),
    });
  }

  get current(): ViewModel | undefined {
    return this.stop && !(this.stop.flags & Flag.removed) ? this.stop : this.editor.selection.only;
  }

  get canStep(): boolean {
    const { input, scene } = this.editor;
    return input.tool?.name === 'select' && !input.gesture && scene.inkCount > 0;
  }

  /** With nothing selected it starts in the view, so that the board does not fly off to its far corner. */
  step(by: 1 | -1): void {
    const { selection, viewport } = this.editor;
    const from = this.current ?? selection.views.at(-1);
    const views = this.order.within(from?.parent);
    if (from) return this.visit(views.at((views.indexOf(from) + by) % views.length));
    const { visibleRect } = viewport;
    const ahead = by > 0 ? views : views.toReversed();
    this.visit(ahead.find((view) => rectsMeet(view.bounds, visibleRect)) ?? ahead[0]);
  }

  stepIn(): void {
    this.visit(this.order.within(this.current)[0]);
  }

  stepOut(): void {
    this.visit(this.current?.parent);
  }

  /** Keeps what is selected for the steps to come or, if it is kept already, lets go of the current one. */
  toggleKept(): 'kept' | 'dropped' {
    const { current } = this;
    const isKept = current && this.kept.includes(current);
    this.stop = current ?? this.editor.selection.views.at(-1);
    this.kept = isKept ? this.kept.filter((view) => view !== current) : this.editor.selection.views;
    return isKept ? 'dropped' : 'kept';
  }

  private get keptAreSelected(): boolean {
    const { selection } = this.editor;
    const expected = new Set([...this.kept, this.stop!]);
    return selection.size === expected.size && this.kept.every((view) => selection.has(view));
  }

  private forget(): void {
    this.stop = undefined;
    this.kept = [];
  }

  private keyDown({ key, shift, mod, alt }: KeyInput): boolean {
    if (key === 'Escape') this.forget();
    if (key !== 'Tab' && key !== 'Shift') this.isLeaving = key === 'Escape' && this.canStep;
    if (key !== 'Tab' || mod || alt || this.isLeaving || !this.canStep) return false;
    this.step(shift ? -1 : 1);
    return true;
  }

  private visit(view: ViewModel | undefined): void {
    if (!view) return;
    const { selection, viewport, frames } = this.editor;
    const { kept } = this;
    selection.set(view.locked ? kept : [...kept, view]);
    [this.stop, this.kept] = [view, kept];
    frames.invalidate();

    const { visibleRect, zoom } = viewport;
    const clear = padRect(visibleRect, -MARGIN * Math.min(visibleRect.width, visibleRect.height));
    if (!rectContains(clear, view.bounds))
      this.editor.zoomToElement(view.id, { maxZoom: zoom, duration: GLIDE_MS });
  }
}
