import { stretchRecords, type Editor } from '@warpboard/editor';
import { Matrix, rectCentre } from '@warpboard/editor-utils';

/** Mirrors the selection about the middle of its box, along an axis of the screen. */
export function flipSelection(editor: Editor, axis: 'horizontal' | 'vertical'): void {
  const { selection } = editor;
  const { box, matrix } = selection.frame!;
  const { x, y } = matrix.apply(rectCentre(box));
  const sign = axis === 'horizontal' ? -1 : 1;
  const mirror = new Matrix().translate(-x, -y).scale(sign, -sign).translate(x, y);
  const { rotation } = selection.state;
  editor.commit({ put: stretchRecords(editor.types, selection.views, mirror) });
  selection.setRotation(-rotation);
}
