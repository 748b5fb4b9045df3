import type { Editor, KeyInput, Mark } from '@warpboard/editor';
import { add, subtract } from '@warpboard/editor-utils';
import { controlPointsOf, type Warp } from '@warpboard/elements';
import { addPictureMode, nearestHandle } from '../picture/picture-mode';
import { isImage, shownPicture } from '../picture/selected-picture';
import { selectionOutlines } from '../select/marks';
import { arrowStep } from '../shared/arrow-keys';
import { press, shiftPoints, withoutPins, type Chosen } from './gestures';
import { guideMarks, warpHandles } from './handles';

/** Above this many, control points are shown as small dots, so that the picture can still be seen. */
const MAX_KNOBS = 150;
const SURFACE_CURSORS = { perspective: 'move', bilinear: 'move', mesh: 'grab', puppet: 'crosshair' };

export function addWarpTool(editor: Editor, showsTriangles: () => boolean): () => boolean {
  const chosen: Chosen = new Set();
  const setWarp = (warp: Warp, mergeKey?: unknown): void =>
    editor.updateElements([{ id: editor.selection.only!.id, props: { warp } }], { mergeKey });

  /** Nudges the chosen points or, with none chosen, all. */
  const keyDown = (input: KeyInput): boolean => {
    const { view, shape } = shownPicture(editor);
    const step = arrowStep(input);
    const [first = 0] = chosen;
    const from = controlPointsOf(shape.warp)[first];
    if (step && from) {
      const to = shape.toWarp(view.world.applyInverse(add(view.world.apply(shape.fromWarp(from)), step)));
      const isShifted = (index: number): boolean => chosen.size === 0 || chosen.has(index);
      if (to) setWarp(shiftPoints(shape.warp, isShifted, subtract(to, from)), editor.input.keyHold);
      return true;
    }
    // Here the key is about pins, and must not take the whole picture when none is chosen.
    if (!['Delete', 'Backspace'].includes(input.key)) return false;
    if (shape.warp.mode === 'puppet') setWarp(withoutPins(shape.warp, chosen));
    return true;
  };

  // Indices mean nothing once the points that they counted have changed in kind or number.
  editor.store.committed.listen(({ changes, origin }) => {
    const change = chosen.size > 0 && changes.find(({ id }) => id === editor.selection.only?.id);
    if (!change) return;
    const [before, after] = [change.before, change.after].map(
      (record) => record?.props.warp as Warp | undefined,
    );
    const growth =
      (after ? controlPointsOf(after).length : 4) - (before ? controlPointsOf(before).length : 4);
    const isNewPin = origin === 'user' && growth === 1 && after?.mode === 'puppet';
    if (growth !== 0 && !isNewPin) chosen.clear();
  });

  return addPictureMode(editor, {
    name: 'warp',
    label: 'Warp',
    keys: ['w'],
    suits: (view) => isImage(editor, view),
    enter: () => chosen.clear(),
    handles: () => warpHandles(editor),
    press: (input) => press(editor, input, chosen),
    keyDown,
    cursor(pointer) {
      if (!pointer) return 'default';
      if (nearestHandle(warpHandles(editor), pointer) >= 0) return 'grab';
      const { view, shape } = shownPicture(editor);
      return editor.hitTest(pointer.world) === view.id ? SURFACE_CURSORS[shape.warp.mode] : 'default';
    },
    marks() {
      const handles = warpHandles(editor);
      const plain = handles.length > MAX_KNOBS ? 'dot' : 'knob';
      // While a dense lattice is being dragged, it would hide the very change that it makes.
      const isBare = plain === 'dot' && editor.preview.draft !== undefined && !showsTriangles();
      const knobs = handles.map(({ x, y }, i): Mark => ({
        style: chosen.has(i) ? 'chosen-knob' : plain,
        x,
        y,
      }));
      if (isBare) return [...selectionOutlines(editor), ...knobs.filter((_, i) => chosen.has(i))];
      return [...guideMarks(editor, showsTriangles()), ...selectionOutlines(editor), ...knobs];
    },
  });
}
