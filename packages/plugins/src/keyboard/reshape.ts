import { moveRecords, stretchRecords, type Editor } from '@warpboard/editor';
import { Matrix, rectCentre, rotationAbout, type Point } from '@warpboard/editor-utils';

/** Moves the selection's right and bottom edges by so many screen pixels. It never shrinks to nothing. */
export function growSelection(editor: Editor, pixels: Point): void {
  const { selection, viewport, types, input } = editor;
  const { box, matrix } = selection.frame!;
  const factor = (size: number, by: number): number => {
    const grown = size + by / viewport.zoom;
    return size > 0 && grown > 0 ? grown / size : 1;
  };
  let [x, y] = [factor(box.width, pixels.x), factor(box.height, pixels.y)];
  const proportional = selection.only && types.of(selection.only.record)?.proportionalHandles;
  if (proportional === 'all' || (proportional === 'all-but-sides' && pixels.y !== 0)) x = y = x * y;
  const local = new Matrix().translate(-box.x, -box.y).scale(x, y).translate(box.x, box.y);
  const world = matrix.clone().append(local).append(matrix.clone().invert());
  editor.commit({ put: stretchRecords(types, selection.views, world) }, { mergeKey: input.keyHold });
}

export function turnSelection(editor: Editor, radians: number): void {
  const { selection, input } = editor;
  const { box, matrix } = selection.frame!;
  const turn = rotationAbout(matrix.apply(rectCentre(box)), radians);
  editor.commit({ put: moveRecords(selection.views, turn) }, { mergeKey: input.keyHold });
  selection.setRotation(Math.atan2(matrix.b, matrix.a) + radians);
}
