import {
  duplicateRecords,
  moveRecords,
  type Editor,
  type Gesture,
  type PointerInput,
} from '@warpboard/editor';
import { Matrix, subtract } from '@warpboard/editor-utils';
import { draftMarks } from './marks';

/** Drags the selection. Shift holds it to one axis, and Alt drags copies. */
export function translate(editor: Editor, press: PointerInput): Gesture {
  const { views, frame } = editor.selection;
  let matrix = new Matrix();
  const copy = () => duplicateRecords(editor, views, matrix);
  return {
    cursor: 'move',
    scrollsAtEdge: true,
    move({ world, shift, alt }) {
      const { x, y } = subtract(world, press.world);
      const isSideways = Math.abs(x) >= Math.abs(y);
      matrix = new Matrix().translate(shift && !isSideways ? 0 : x, shift && isSideways ? 0 : y);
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
    marks: () => draftMarks(editor, frame!, matrix),
  };
}
