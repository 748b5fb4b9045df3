import type { Editor, Gesture, Mark, Plugin, PointerInput } from '@warpboard/editor';
import { distance, toFlat, type Point } from '@warpboard/editor-utils';
import { searchAlong, viewMeetsCapsule } from '@warpboard/renderer';
import { discOutline } from '../laser/ribbon';
import { pathOf, Trails } from '../laser/trails';
import { addTool } from '../shared/add-tool';
import { eraseElements } from './elements';
import { CURVE_PIXELS, type BeginErasure } from './erasure';
import { eraseInk } from './ink';

const RADIUS_PIXELS = { mouse: 8, pen: 8, touch: 14 };
const TRAIL_MS = 220;
const STYLUS_ERASER_BUTTON = 5;

function ringAt(pointer: PointerInput | undefined): Mark[] {
  if (!pointer) return [];
  const points = discOutline({ ...pointer.point, radius: RADIUS_PIXELS[pointer.device] });
  return [
    { style: 'trail', points, closed: true },
    { style: 'outline', points, closed: true },
  ];
}

/** Rubs along the whole path of the pointer, so that a fast hand skips nothing. */
function sweep(editor: Editor, press: PointerInput, begin: BeginErasure, trails: Trails): Gesture {
  const { scene, viewport } = editor;
  const pixels = RADIUS_PIXELS[press.device];
  const erasure = begin(editor, { from: press.world, to: press.world, radius: pixels / viewport.zoom });
  const lengthen = editor.preferences.system.reducedMotion ? undefined : trails.begin(press.world, pixels);
  let from = press.world;
  const rubTo = (to: Point): void => {
    const capsule = { from, to, radius: pixels / viewport.zoom };
    for (const view of searchAlong(scene, toFlat([from, to]), capsule.radius, 2 * capsule.radius)) {
      if (view.locked || !erasure.wants(view)) continue;
      if (viewMeetsCapsule(view, capsule, 'ink', CURVE_PIXELS / viewport.zoom)) erasure.rub(view, capsule);
    }
    lengthen?.(to);
    from = to;
  };

  rubTo(from);
  erasure.show();
  return {
    cursor: 'none',
    move(input) {
      for (const point of pathOf(editor, input)) if (distance(point, from) > 0) rubTo(point);
      erasure.show();
    },
    end() {
      erasure.restore();
      editor.commit(erasure.edit());
    },
    cancel: () => erasure.restore(),
    marks: () => ringAt(editor.input.pointer),
  };
}

/** One eraser for whole elements, and one for parts of freehand strokes. */
export const erasePlugin: Plugin = (editor) => {
  const { input } = editor;
  const trails = new Trails(editor, 'trail', TRAIL_MS);
  const add = (name: string, label: string, key: string, begin: BeginErasure): void =>
    addTool(editor, label, [key], {
      name,
      press: (press) => sweep(editor, press, begin, trails),
      enter: () => editor.clearSelection(),
      cursor: (pointer) => (pointer ? 'none' : 'crosshair'),
      marks: ringAt,
    });
  add('eraser', 'Eraser', 'e', eraseElements);
  add('stroke-eraser', 'Stroke eraser', 'shift+e', eraseInk);

  input.handlers.push({
    pointerDown(press) {
      if (press.button !== STYLUS_ERASER_BUTTON) return false;
      // A palm that landed first must not keep the stylus out.
      input.cancelGesture();
      const begin = input.tool?.name === 'stroke-eraser' ? eraseInk : eraseElements;
      input.startGesture(sweep(editor, press, begin, trails), press);
      return true;
    },
  });
};
