import type { ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { PictureShape, type PictureProps } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';

const roleOf = ({ types }: Editor, view: ViewModel | undefined) => view && types.of(view.record)?.picture;

export const isImage = (editor: Editor, view: ViewModel | undefined): view is ViewModel =>
  roleOf(editor, view) === 'host';
export const isSticker = (editor: Editor, view: ViewModel | undefined): view is ViewModel =>
  roleOf(editor, view) === 'worn';
export const isPicture = (editor: Editor, view: ViewModel | undefined): view is ViewModel =>
  roleOf(editor, view) !== undefined;

/** Handles, guides and cursor all ask for the same shape in every frame. */
const shapes = new WeakMap<ElementRecord, PictureShape>();

export function shapeOf({ types }: Editor, { record }: ViewModel): PictureShape {
  if (!shapes.has(record)) shapes.set(record, new PictureShape(types.elementOf<PictureProps>(record)));
  return shapes.get(record)!;
}

/** The one selected picture, as any draft shows it. */
export function shownPicture(editor: Editor): {
  view: ViewModel;
  shape: PictureShape;
  toScreen: (local: Point) => Point;
} {
  const view = editor.preview.shown(editor.selection.only!);
  const matrix = editor.viewport.matrix.append(view.world);
  return { view, shape: shapeOf(editor, view), toScreen: (local) => matrix.apply(local) };
}
