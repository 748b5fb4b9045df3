import { moveRecords, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { angle, rectCentre, rotationAbout, roundTo, subtract } from '@warpboard/editor-utils';
import { ANGLE_STEP } from '../shared/angle-steps';
import { draftMarks } from './marks';

/** Turns the selection about the centre of its box. Shift steps by 15 degrees. */
export function rotate(editor: Editor, press: PointerInput): Gesture {
  const { selection } = editor;
  const { views } = selection;
  const frame = selection.frame!;
  const centre = frame.matrix.apply(rectCentre(frame.box));
  const start = Math.atan2(frame.matrix.b, frame.matrix.a);
  let turn = 0;
  return {
    cursor: 'grabbing',
    move({ world, shift }) {
      turn = angle(subtract(press.world, centre), subtract(world, centre));
      if (shift) turn = roundTo(start + turn, ANGLE_STEP) - start;
      editor.preview.setDraft({ move: { views, matrix: rotationAbout(centre, turn) } });
    },
    end() {
      editor.commit({ put: moveRecords(views, rotationAbout(centre, turn)) });
      selection.setRotation(start + turn);
    },
    marks: () => draftMarks(editor, frame, rotationAbout(centre, turn)),
  };
}
