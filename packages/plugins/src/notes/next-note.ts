import { duplicateRecords, frameOf, type Editor } from '@warpboard/editor';
import { Matrix, padRect, rectContains, transformRect } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isFree } from '../shared/free-place';
import { reveal } from '../viewport/reveal';
import { NOTE_GAP } from './layout';

const MAX_TRIES = 10_000;

/** The move to the next free place to the right. On a frame, a full row goes on in the next one. */
function moveToNextPlace(editor: Editor, note: ViewModel): Matrix {
  const { box, matrix } = frameOf(note);
  const gap = NOTE_GAP * Math.min(box.width, box.height);
  const moveTo = (column: number, row: number): Matrix => {
    const [x, y] = [column * (box.width + gap), row * (box.height + gap)];
    return new Matrix().translate(matrix.a * x + matrix.c * y, matrix.b * x + matrix.d * y);
  };
  const frame =
    note.parent && editor.types.of(note.parent.record)?.isFrame
      ? padRect(note.parent.bounds, gap / 2)
      : undefined;
  const fits = (column: number): boolean =>
    rectContains(frame!, transformRect(note.bounds, moveTo(column, 0)));
  const wraps = frame !== undefined && fits(0);
  let [column, row] = [0, 0];
  for (let tried = 0; tried < MAX_TRIES; tried++) {
    if (!wraps || fits(column + 1)) column++;
    else for (row++; fits(column - 1);) column--;
    if (isFree(editor, transformRect(note.bounds, moveTo(column, row)))) break;
  }
  return moveTo(column, row);
}

/** Starts a blank note like this one, beside it. */
export function startNextNote(editor: Editor, note: ViewModel): void {
  editor.stopTyping();
  const [copy] = duplicateRecords(editor, [note], moveToNextPlace(editor, note)).records;
  editor.commit({ put: [editor.types.withProps(copy!, { text: undefined })] });
  const next = editor.scene.get(copy!.id)!;
  reveal(editor, next.bounds);
  editor.startTyping(next.record);
}
