import {
  duplicateRecords,
  moveRecords,
  type Editor,
  type Gesture,
  type PointerInput,
} from '@warpboard/editor';
import { add, Matrix, subtract } from '@warpboard/editor-utils';
import { selectionBounds, Snapper } from '../snapping/snapper';
import { draftMarks } from './marks';

/** Drags the selection. Shift holds it to one axis, and Alt drags copies. */
export function translate(editor: Editor, press: PointerInput): Gesture {
  const { views, frame } = editor.selection;
  let matrix = new Matrix();
  const copy = () => duplicateRecords(editor, views, matrix);
  const bounds = selectionBounds(editor);
  const snappers = { moving: new Snapper(editor, views), copying: new Snapper(editor) };
  let snapper = snappers.moving;
  // This flags what moves, which the snapper must know from the first.
  editor.preview.setDraft({ move: { views, matrix } });
  return {
    cursor: 'move',
    scrollsAtEdge: true,
    move({ world, shift, alt, mod }) {
      const { x, y } = subtract(world, press.world);
      const only = shift ? (Math.abs(x) >= Math.abs(y) ? 'x' : 'y') : undefined;
      const reach = { x: only === 'y' ? 0 : x, y: only === 'x' ? 0 : y };
      snapper = alt ? snappers.copying : snappers.moving;
      const offset = subtract(
        snapper.snapBox({ ...bounds, ...add(bounds, reach) }, { world, mod }, only),
        bounds,
      );
      matrix = new Matrix().translate(only === 'y' ? 0 : offset.x, only === 'x' ? 0 : offset.y);
      editor.preview.setDraft({
        move: { views, matrix, copies: alt },
        records: alt ? () => copy().records : undefined,
      });
    },
    end({ alt }) {
      const copies = alt ? copy() : undefined;
      const mergeKey = {};
      editor.commit(
        { put: copies?.records ?? moveRecords(views, matrix) },
        { select: copies?.ids, mergeKey },
      );
      editor.dropped.emit(mergeKey);
    },
    marks: () => [...draftMarks(editor, frame!, matrix), ...snapper.guides()],
  };
}
