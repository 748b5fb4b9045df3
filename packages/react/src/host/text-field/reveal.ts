import type { Editor } from '@warpboard/editor';

/** Pixels kept between the caret and the edge of what can be seen. */
const MARGIN = { x: 16, y: 72 };

/** Pans just enough to show the caret, within the board and above any keyboard on the screen. */
export function revealCaret({ viewport }: Editor, surface: HTMLElement, caret: DOMRect): void {
  const board = surface.getBoundingClientRect();
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const [top, bottom] = [Math.max(board.top, offsetTop), Math.min(board.bottom, offsetTop + height)];
  const shiftInto = (start: number, end: number, least: number, most: number, margin: number): number => {
    if (end - start > most - least - 2 * margin) return 0;
    return start < least ? least + margin - start : end > most ? most - margin - end : 0;
  };
  viewport.translate(
    shiftInto(caret.left, caret.right, board.left, board.right, MARGIN.x),
    shiftInto(caret.top, caret.bottom, top, bottom, MARGIN.y),
  );
}
