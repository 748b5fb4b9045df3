import { withFields, type ElementRecord } from '@warpboard/document';
import {
  clickOrDrag,
  placedAt,
  type Editor,
  type Gesture,
  type Handle,
  type Mark,
  type Plugin,
  type PointerInput,
} from '@warpboard/editor';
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
import { addPictureMode, nearestHandle } from '../picture/picture-mode';
import { isPicture, shapeOf, shownPicture } from '../picture/selected-picture';
import { reshape } from '../reshape';
import { GRIPS } from '../select/handles';
import { selectionOutlines } from '../select/marks';

const GHOST_OPACITY = 0.3;
/** The least share of the picture's side that a crop keeps. */
const MIN_SIDE = 0.005;

function cropped({ types }: Editor, view: ViewModel, crop: Rect): ElementRecord | undefined {
  const result = recrop(types.elementOf<PictureProps>(view.record), crop);
  if (!result) return undefined;
  const { origin, width, height, props } = result;
  const world = view.world.append(new Matrix().translate(origin.x, origin.y));
  return types.withProps(placedAt({ ...view.record, width, height }, world, view.parent?.world), props);
}

/** A faint copy of the whole picture, to show what is cropped away. */
function ghostOf(editor: Editor, view: ViewModel): ElementRecord[] {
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
function dragCrop(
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

/** Cropping, which hides part of a picture and leaves the rest just where it is. */
export const cropPlugin: Plugin = (editor) => {
  const { selection, preview } = editor;
  const handles = (): Handle[] => {
    const { shape, toScreen } = shownPicture(editor);
    return Object.entries(GRIPS).map(([name, { u, v }]) => ({ name, ...toScreen(shape.at(u, v)) }));
  };
  const placeAt = ({ world }: PointerInput): Point | undefined => {
    const { view, shape } = shownPicture(editor);
    return shape.locate(view.world.applyInverse(world));
  };

  const isCropping = addPictureMode(editor, {
    name: 'crop',
    label: 'Crop',
    keys: ['c'],
    suits: (view) => isPicture(editor, view),
    handles,
    exit: () => preview.setDraft(undefined),
    marks() {
      const { a, b } = selection.only!.world;
      return [
        ...selectionOutlines(editor),
        ...handles().map(({ x, y }): Mark => ({ style: 'handle', x, y, rotation: Math.atan2(b, a) })),
      ];
    },
    cursor: (pointer) =>
      !pointer
        ? 'default'
        : nearestHandle(handles(), pointer) >= 0
          ? 'grab'
          : placeAt(pointer)
            ? 'move'
            : 'default',
    press(press) {
      const grip = Object.values(GRIPS)[nearestHandle(handles(), press)];
      const start = grip ? { x: grip.u, y: grip.v } : placeAt(press);
      return start && clickOrDrag(press, { drag: () => dragCrop(editor, press, start, grip) });
    },
  });

  let ghostFor: ElementRecord | undefined;
  editor.frames.tick.listen(() => {
    const view = isCropping() && !editor.input.gesture ? selection.only : undefined;
    if (!view || (preview.draft && ghostFor === view.record)) return;
    ghostFor = view.record;
    preview.setDraft({ records: () => ghostOf(editor, view) });
  });

  editor.actions.add('Pictures', {
    id: 'crop-reset',
    label: 'Reset crop',
    isEnabled: () => isPicture(editor, selection.only) && selection.only.record.props.crop !== undefined,
    run() {
      const whole = cropped(editor, selection.only!, UNIT_SQUARE);
      if (whole) editor.commit({ put: [whole] });
      else
        editor.notices.emit({
          kind: 'error',
          text: 'The whole picture would not fit in this perspective. Ease the warp first.',
        });
    },
  });
};
