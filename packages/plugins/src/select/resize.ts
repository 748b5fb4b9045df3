import { stretchRecords, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { Matrix, pointInRect, subtract } from '@warpboard/editor-utils';
import { GRIPS, type GripName } from './handles';
import { draftMarks } from './marks';

/** A selection squashed to nothing could never be stretched back. */
const MIN_PIXELS = 0.5;

/** Stretches the selection by a handle. Shift keeps the ratio, and Alt holds the centre still. */
export function resize(editor: Editor, press: PointerInput, grip: GripName, cursor: string): Gesture {
  const { views, only } = editor.selection;
  const frame = editor.selection.frame!;
  const { box } = frame;
  const { u, v } = GRIPS[grip];
  const [movesX, movesY] = [u !== 0.5, v !== 0.5];
  const proportional = only && editor.types.of(only.record)?.proportionalHandles;
  const keepsRatio =
    proportional && { all: true, 'all-but-sides': movesY, corners: movesX && movesY }[proportional];
  const pixel = 1 / editor.viewport.zoom;
  // A single flat element is given a sliver of size to scale up; flat ones among others stay flat.
  const sliver = only?.hasInk ? pixel : 0;
  let flatSize = { width: 0, height: 0 };
  const grab = subtract(frame.matrix.applyInverse(press.world), pointInRect(box, u, v));
  let matrix = new Matrix();
  const records = () => stretchRecords(editor.types, views, matrix, flatSize);

  return {
    cursor,
    scrollsAtEdge: true,
    move({ world, shift, alt }) {
      const [anchorU, anchorV] = alt ? [0.5, 0.5] : [1 - u, 1 - v];
      const anchor = pointInRect(box, anchorU, anchorV);
      const after = subtract(subtract(frame.matrix.applyInverse(world), grab), anchor);
      const opens = (size: number, reach: number): boolean =>
        !size && !shift && Math.abs(reach) >= MIN_PIXELS * pixel;
      flatSize = {
        width: movesX && opens(box.width, after.x) ? sliver : 0,
        height: movesY && opens(box.height, after.y) ? sliver : 0,
      };
      const padded = { ...box, width: box.width || flatSize.width, height: box.height || flatSize.height };
      const held = pointInRect(padded, anchorU, anchorV);
      const before = subtract(pointInRect(padded, u, v), held);
      let x = scaleOf(before.x, after.x, pixel);
      let y = scaleOf(before.y, after.y, pixel);
      if (shift || keepsRatio) {
        const both =
          Math.max(movesX && box.width ? Math.abs(x) : 0, movesY && box.height ? Math.abs(y) : 0) || 1;
        [x, y] = [Math.sign(x) * both, Math.sign(y) * both];
      }
      const local = new Matrix().translate(-held.x, -held.y).scale(x, y).translate(anchor.x, anchor.y);
      matrix = frame.matrix.clone().append(local).append(frame.matrix.clone().invert());
      editor.preview.setDraft({ move: { views, matrix }, records });
    },
    end: () => editor.commit({ put: records() }),
    marks: () => draftMarks(editor, frame, matrix),
  };
}

function scaleOf(before: number, after: number, pixel: number): number {
  if (before === 0) return 1;
  const least = Math.min(1, (MIN_PIXELS * pixel) / Math.abs(before));
  const scale = after / before;
  return Math.abs(scale) < least ? least : scale;
}
