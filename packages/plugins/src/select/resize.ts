import { stretchRecords, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { Matrix, pointInRect, subtract, transformRect, type Point } from '@warpboard/editor-utils';
import { Snapper } from '../snapping/snapper';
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

  const snapper = new Snapper(editor, views);
  const isUpright = isAxisAligned(frame.matrix);
  // This flags what moves, which the snapper must know from the first.
  editor.preview.setDraft({ move: { views, matrix }, records });

  /** Brings the handle as near to a point in the frame's space as it may go, and says where that is. */
  function stretchTo(target: Point, { shift, alt }: PointerInput): Point {
    const [anchorU, anchorV] = alt ? [0.5, 0.5] : [1 - u, 1 - v];
    const anchor = pointInRect(box, anchorU, anchorV);
    const after = subtract(target, anchor);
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
    return local.apply(pointInRect(padded, u, v));
  }

  function snap(handle: Point, input: PointerInput): Point {
    const isCorner = movesX && movesY;
    // A slanting side lines up with nothing.
    if (!isCorner && !isUpright) return handle;
    const anchor = input.alt ? pointInRect(box, 0.5, 0.5) : pointInRect(box, 1 - u, 1 - v);
    const world = frame.matrix.apply(handle);
    const isFree = isCorner && !input.shift && !keepsRatio;
    const along = isFree ? undefined : subtract(world, frame.matrix.apply(anchor));
    const snapped = frame.matrix.applyInverse(snapper.snapPoint({ world, mod: input.mod }, along));
    const collapses = (axis: 'x' | 'y', size: number): boolean =>
      size > 0 && Math.abs(snapped[axis] - anchor[axis]) < MIN_PIXELS * pixel;
    return {
      x: collapses('x', box.width) ? handle.x : snapped.x,
      y: collapses('y', box.height) ? handle.y : snapped.y,
    };
  }

  return {
    cursor,
    scrollsAtEdge: true,
    move(input) {
      const handle = stretchTo(subtract(frame.matrix.applyInverse(input.world), grab), input);
      stretchTo(snap(handle, input), input);
      editor.preview.setDraft({ move: { views, matrix }, records });
    },
    end: () => editor.commit({ put: records() }),
    marks: () => [
      ...draftMarks(editor, frame, matrix),
      ...snapper.guides(isUpright ? transformRect(box, frame.matrix.clone().prepend(matrix)) : undefined),
    ],
  };
}

const isAxisAligned = ({ a, b, c, d }: Matrix): boolean => Math.abs(a * b) + Math.abs(c * d) < 1e-9;

function scaleOf(before: number, after: number, pixel: number): number {
  if (before === 0) return 1;
  const least = Math.min(1, (MIN_PIXELS * pixel) / Math.abs(before));
  const scale = after / before;
  return Math.abs(scale) < least ? least : scale;
}
