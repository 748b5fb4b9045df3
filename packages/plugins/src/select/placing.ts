import { placementOf, reboxRecords, type Editor, type Placement } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';

/** Where the selection stands, with any draft in effect: a single element's own values, or its box's. */
export function selectionPlacement({ selection, preview }: Editor): Placement | undefined {
  const { only, frame } = selection;
  if (!frame) return undefined;
  if (!only?.hasInk) {
    const [matrix, box] = only ? [only.world, only.localBounds] : [frame.matrix.clone(), frame.box];
    return placementOf(matrix.prepend(preview.draft?.move?.matrix ?? Matrix.IDENTITY), box);
  }
  const { world, record } = preview.shown(only);
  return placementOf(world, { x: 0, y: 0, width: record.width, height: record.height });
}

export function placeSelection(editor: Editor, changes: Partial<Placement>): void {
  const { selection } = editor;
  if (selection.only) return editor.updateElements([{ id: selection.only.id, ...changes }]);
  const from = selectionPlacement(editor);
  if (!from) return;
  const to = { ...from, ...changes };
  editor.commit({ put: reboxRecords(editor.types, selection.views, from, to) });
  selection.setRotation(to.rotation);
}
