import type { ElementRecord } from '@warpboard/document';
import { clickOrDrag, type Handle, type Mark, type Plugin, type PointerInput } from '@warpboard/editor';
import { UNIT_SQUARE, type Point } from '@warpboard/editor-utils';
import { addPictureMode, nearestHandle } from '../picture/picture-mode';
import { isPicture, shownPicture } from '../picture/selected-picture';
import { GRIPS } from '../select/handles';
import { selectionOutlines } from '../select/marks';
import { cropped, dragCrop, ghostOf } from './cropping';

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
