import type { Id } from '@warpboard/document';
import { adoptRecords, type Editor } from '@warpboard/editor';
import { Matrix, rectContains, type Point } from '@warpboard/editor-utils';
import type { Board } from '@warpboard/formats';
import { boundsAround, type ViewModel } from '@warpboard/renderer';

const GAP = 100;

/** Adds admitted boards side by side about a world point, as one undo step, selected and in view. */
export async function insertBoards(editor: Editor, boards: readonly Board[], at: Point): Promise<Id[]> {
  const { boundsOf } = await import('@warpboard/formats/import');
  const boxes = boards.map(({ records }) => boundsOf(records, editor.types));
  let left = at.x - boxes.reduce((sum, { width }) => sum + width + GAP, -GAP) / 2;
  const mergeKey = {};
  editor.input.cancelGesture();
  editor.setTool('select');
  const added = boards.flatMap(({ records, assets }, index) => {
    const { x, y, width, height } = boxes[index]!;
    for (const [hash, blob] of assets) editor.assets.keep({ hash, blob });
    const put = adoptRecords(editor, records, new Matrix().translate(left - x, at.y - y - height / 2));
    editor.commit({ put }, { mergeKey });
    left += width + GAP;
    return put;
  });
  const roots = editor.viewsOf(added.filter(({ parent }) => parent === undefined).map(({ id }) => id));
  editor.selection.set(roots.filter(({ locked }) => !locked));
  bringIntoView(editor, roots);
  return added.map(({ id }) => id);
}

function bringIntoView(editor: Editor, views: readonly ViewModel[]): void {
  const { visibleRect, zoom } = editor.viewport;
  const bounds = boundsAround(views);
  if (!rectContains(visibleRect, bounds)) editor.zoomToRect(bounds, { maxZoom: zoom });
}
