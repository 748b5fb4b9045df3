import { withFields, type ElementRecord } from '@warpboard/document';
import { placedAt, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import {
  add,
  clamp,
  locateOnSurface,
  Matrix,
  rectFromEdges,
  subtract,
  UNIT_SQUARE,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { recrop, type PictureProps } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';
import { shapeOf } from '../picture/selected-picture';
import { reshape } from '../shared/reshape';

const GHOST_OPACITY = 0.3;
/** The least share of the picture's side that a crop keeps. */
const MIN_SIDE = 0.005;

export function cropped({ types }: Editor, view: ViewModel, crop: Rect): ElementRecord | undefined {
  const result = recrop(types.elementOf<PictureProps>(view.record), crop);
  if (!result) return undefined;
  const { origin, width, height, props } = result;
  const world = view.world.append(new Matrix().translate(origin.x, origin.y));
  return types.withProps(placedAt({ ...view.record, width, height }, world, view.parent?.world), props);
}

/** A faint copy of the whole picture, to show what is cropped away. */
export function ghostOf(editor: Editor, view: ViewModel): ElementRecord[] {
  const whole = cropped(editor, view, UNIT_SQUARE);
  if (!whole) return [];
  const props = withFields(whole.props, { pin: undefined, blend: undefined });
  return [{ ...whole, id: `${view.id}/ghost`, opacity: GHOST_OPACITY, props }];
}

/** Moves the edges that a grip is on or, for no grip, the whole crop. */
function shifted(crop: Rect, grip: { u: number; v: number } | undefined, shift: Point): Rect {
  const span = (start: number, length: number, side: number | undefined, by: number): [number, number] => {
    const end = start + length;
    if (side === undefined) return [clamp(start + by, 0, 1 - length), clamp(end + by, length, 1)];
    return [
      side === 0 ? clamp(start + by, 0, end - MIN_SIDE) : start,
      side === 1 ? clamp(end + by, start + MIN_SIDE, 1) : end,
    ];
  };
  const [left, right] = span(crop.x, crop.width, grip?.u, shift.x);
  const [top, bottom] = span(crop.y, crop.height, grip?.v, shift.y);
  return rectFromEdges(left, top, right, bottom);
}

/** The largest crop of the old one's proportions within the new one, held at the side opposite the grip. */
function inRatioOf(old: Rect, next: Rect, { u, v }: { u: number; v: number }): Rect {
  const scale = Math.min(next.width / old.width, next.height / old.height);
  const [width, height] = [old.width * scale, old.height * scale];
  return {
    x: next.x + (next.width - width) * (1 - u),
    y: next.y + (next.height - height) * (1 - v),
    width,
    height,
  };
}

/** Follows the pointer over the picture's own surface, so that it works the same under any warp. */
export function dragCrop(
  editor: Editor,
  press: PointerInput,
  start: Point,
  grip?: { u: number; v: number },
): Gesture {
  const view = editor.selection.only!;
  const shape = shapeOf(editor, view);
  const { crop } = shape.element.props;
  const grab = subtract(shape.at(start.x, start.y), view.world.applyInverse(press.world));
  let place = start;
  const recordAt = ({ world, shift: keepsRatio }: PointerInput): ElementRecord | undefined => {
    place = locateOnSurface(shape.at, add(view.world.applyInverse(world), grab), place);
    const shift = { x: (place.x - start.x) * crop.width, y: (place.y - start.y) * crop.height };
    const next = shifted(crop, grip, shift);
    return cropped(editor, view, grip && keepsRatio ? inRatioOf(crop, next, grip) : next);
  };
  return reshape(editor, recordAt, { alongside: ghostOf(editor, view) });
}
