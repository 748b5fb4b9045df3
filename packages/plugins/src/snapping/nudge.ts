import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { gridStep } from '@warpboard/renderer';
import { selectionBounds } from './snapper';

const LARGE_NUDGE_CELLS = 5;

/** The move that takes the selection's top-left to the next line of the grid in a direction, or to the fifth. */
export function nudgeOnGrid(editor: Editor, direction: Point, isLarge: boolean): Point {
  const step = gridStep(editor.viewport.zoom);
  const corner = selectionBounds(editor);
  const move = (position: number, sign: number): number => {
    // The allowance is for a position that rounding has left just short of its line.
    const passed = Math.floor((sign * position) / step + 1e-6);
    return sign && sign * (passed + (isLarge ? LARGE_NUDGE_CELLS : 1)) * step - position;
  };
  return { x: move(corner.x, Math.sign(direction.x)), y: move(corner.y, Math.sign(direction.y)) };
}
