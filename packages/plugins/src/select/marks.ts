import { frameOf, type Editor, type Frame, type Mark } from '@warpboard/editor';
import { toFlat, type Matrix } from '@warpboard/editor-utils';
import { bodyOf, outlineOf, type ViewModel } from '@warpboard/renderer';
import { ScreenFrame } from './handles';

const CURVE_PIXELS = 0.25;

/** An element's true outline, or the box round a group. */
export function outlineMark({ viewport }: Editor, view: ViewModel): Mark {
  const primitive = bodyOf(view.drawing);
  if (!primitive)
    return {
      style: 'outline',
      points: toFlat(new ScreenFrame(frameOf(view), viewport).corners),
      closed: true,
    };
  const { points, closed } = outlineOf(primitive, viewport.matrix.append(view.world), CURVE_PIXELS);
  return { style: 'outline', points, closed };
}

/** The outlines of the selected elements as any draft shows them, unless the board's picture has them. */
export function selectionOutlines(editor: Editor): Mark[] {
  const { preview, selection } = editor;
  if (preview.outlinesSelection) return [];
  // While a draft is on, the frame stands in for the box of a group.
  const views = preview.draft ? selection.views.filter((view) => view.hasInk) : selection.views;
  return views.map((view) => outlineMark(editor, preview.shown(view)));
}

/** The selection under a gesture that moves its frame by a world matrix. */
export function draftMarks(editor: Editor, { box, matrix }: Frame, change: Matrix): Mark[] {
  const { only } = editor.selection;
  const frame = only?.hasInk
    ? frameOf(editor.preview.shown(only))
    : { box, matrix: matrix.clone().prepend(change) };
  return [...selectionOutlines(editor), ...frameMarks(editor, frame, 'bare')];
}

export function frameMarks({ viewport }: Editor, frame: Frame, handles: 'with-handles' | 'bare'): Mark[] {
  const screen = new ScreenFrame(frame, viewport);
  const box: Mark = { style: 'frame', points: toFlat(screen.corners), closed: true };
  if (handles === 'bare') return [box];
  return [
    box,
    ...screen.cornerGrips.map((name): Mark => ({
      style: 'handle',
      rotation: screen.rotation,
      ...screen.positionOf(name),
    })),
    { style: 'knob', ...screen.rotateHandle },
  ];
}
