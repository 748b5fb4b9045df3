import { frameOf, type Editor, type Frame, type Mark } from '@warpboard/editor';
import { toFlat, type Matrix } from '@warpboard/editor-utils';
import { bodyOf, outlineOf, type Primitive, type ViewModel } from '@warpboard/renderer';
import { ScreenFrame } from './handles';

const CURVE_PIXELS = 0.25;

type OutlineStyle = 'outline' | 'target';

/** An element's true outline, or the box round a group. */
export function outlineMark(editor: Editor, view: ViewModel, style: OutlineStyle = 'outline'): Mark {
  const primitive = bodyOf(view.drawing);
  if (!primitive)
    return {
      style,
      points: toFlat(new ScreenFrame(frameOf(view), editor).corners),
      closed: true,
    };
  return markAlong(editor, view, primitive, style);
}

function markAlong({ viewport }: Editor, view: ViewModel, primitive: Primitive, style: OutlineStyle): Mark {
  const { points, closed } = outlineOf(primitive, viewport.matrix.append(view.world), CURVE_PIXELS);
  return { style, points, closed };
}

/** A connector is outlined where it is painted, so that the line does not strike through its label. */
export function outlineMarks(editor: Editor, view: ViewModel): Mark[] {
  const pieces = editor.types.isConnector(view.record)
    ? view.drawing.filter(({ kind, ornament }) => kind === 'path' && ornament)
    : [];
  return pieces.length > 0
    ? pieces.map((piece) => markAlong(editor, view, piece, 'outline'))
    : [outlineMark(editor, view)];
}

/** The outlines of the selected elements as any draft shows them, unless the board's picture has them. */
export function selectionOutlines(editor: Editor): Mark[] {
  const { preview, selection } = editor;
  if (preview.outlinesSelection) return [];
  // While a draft is on, the frame stands in for the box of a group.
  const views = preview.draft ? selection.views.filter((view) => view.hasInk) : selection.views;
  return views.flatMap((view) => outlineMarks(editor, preview.shown(view)));
}

/** The selection under a gesture that moves its frame by a world matrix. */
export function draftMarks(editor: Editor, { box, matrix }: Frame, change: Matrix): Mark[] {
  const { only } = editor.selection;
  const frame = only?.hasInk
    ? frameOf(editor.preview.shown(only))
    : { box, matrix: matrix.clone().prepend(change) };
  return [
    ...selectionOutlines(editor),
    ...(only && editor.types.isConnector(only.record) ? [] : [boxMark(new ScreenFrame(frame, editor))]),
  ];
}

const boxMark = ({ corners }: ScreenFrame): Mark => ({
  style: 'frame',
  points: toFlat(corners),
  closed: true,
});

export function frameMarks(screen: ScreenFrame): Mark[] {
  return [
    boxMark(screen),
    ...screen.cornerGrips.map((name): Mark => ({
      style: 'handle',
      rotation: screen.rotation,
      ...screen.positionOf(name),
    })),
    { style: 'knob', ...screen.rotateHandle },
  ];
}
