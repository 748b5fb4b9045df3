import { isDeepEqual } from '@warpboard/document';
import { placementOf, reboxRecords, type Editor, type Placement } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

/** Whether an element shows elsewhere than in its own box, as a group or a warped picture does. */
function outgrowsItsBox({ types }: Editor, view: ViewModel): boolean {
  const { width, height } = view.record;
  return (
    !view.hasInk ||
    types.isConnector(view.record) ||
    (view.drawing[0]!.kind === 'image' && !isDeepEqual(view.localBounds, { x: 0, y: 0, width, height }))
  );
}

/** Where the selection shows, with any draft in effect: a single element's own values, or its box's. */
export function selectionPlacement(editor: Editor): Placement | undefined {
  const { selection, preview } = editor;
  const { only, frame } = selection;
  if (!frame) return undefined;
  if (!only?.hasInk) {
    const [matrix, box] = only ? [only.world, only.localBounds] : [frame.matrix.clone(), frame.box];
    return placementOf(matrix.prepend(preview.draft?.move?.matrix ?? Matrix.IDENTITY), box);
  }
  const view = preview.shown(only);
  const { width, height } = view.record;
  return placementOf(
    view.world,
    outgrowsItsBox(editor, view) ? view.localBounds : { x: 0, y: 0, width, height },
  );
}

export function placeSelection(editor: Editor, changes: Partial<Placement>): void {
  const { selection } = editor;
  const { only } = selection;
  const from = selectionPlacement(editor);
  if (!from) return;
  const to = { ...from, ...changes };
  if (only && editor.types.of(only.record)?.proportionalHandles === 'all') {
    const scale = (to.width / from.width) * (to.height / from.height);
    Object.assign(to, { width: from.width * scale, height: from.height * scale });
  } else if (only && !outgrowsItsBox(editor, only))
    return editor.updateElements([{ id: only.id, ...changes }]);
  editor.commit({ put: reboxRecords(editor.types, selection.views, from, to) });
  selection.setRotation(to.rotation);
}
