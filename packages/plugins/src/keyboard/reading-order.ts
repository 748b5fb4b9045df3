import { inReadingOrder, type Editor } from '@warpboard/editor';
import type { ViewModel } from '@warpboard/renderer';

const QUICK_TO_SORT = 2000;

/** The children of a group, a frame or the board as they are read. Sorted when asked for, and kept until an edit. */
export class ReadingOrder {
  private readonly sorted = new Map<ViewModel | undefined, ViewModel[]>();

  constructor(private readonly editor: Editor) {
    editor.store.committed.listen(() => this.sorted.clear());
  }

  within(parent: ViewModel | undefined): readonly ViewModel[] {
    if (!this.sorted.has(parent)) this.sorted.set(parent, inReadingOrder(this.childrenOf(parent)));
    return this.sorted.get(parent)!;
  }

  /** Whether `within` would answer at once. */
  isAtHand(parent: ViewModel | undefined): boolean {
    return this.sorted.has(parent) || this.childrenOf(parent).length <= QUICK_TO_SORT;
  }

  private childrenOf(parent: ViewModel | undefined): readonly ViewModel[] {
    const { scene } = this.editor;
    scene.refresh();
    return parent?.children ?? scene.roots;
  }
}
