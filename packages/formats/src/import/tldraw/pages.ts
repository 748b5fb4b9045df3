import { Extent, Matrix, padRect, transformRect } from '@warpboard/editor-utils';
import type { Draft, Piece } from '../draft';
import { numberOf } from '../loose';

const MARGIN = 80;
const GAP = 160;
const EMPTY_PAGE = { x: 0, y: 0, width: 400, height: 240 };

export interface Page {
  readonly name: string;
  readonly pieces: readonly Piece[];
}

/** With room for an arrow's bulge. */
function extentOf(pieces: readonly Piece[]): Extent {
  const extent = new Extent();
  for (const { type, matrix, width, height, props } of pieces) {
    const bulge = type === 'arrow' ? Math.abs(numberOf(props.bend)) * Math.hypot(width, height) : 0;
    if (type !== 'group')
      extent.addRect(transformRect(padRect({ x: 0, y: 0, width, height }, bulge), matrix));
  }
  return extent;
}

/** Several pages become frames side by side. A single one needs no frame. */
export function addPages(draft: Draft, pages: readonly Page[]): void {
  let left = 0;
  for (const { name, pieces } of pages) {
    let frame: Piece | undefined;
    if (pages.length > 1) {
      const extent = extentOf(pieces);
      const { x, y, width, height } = padRect(extent.isEmpty ? EMPTY_PAGE : extent.toRect(), MARGIN);
      const body = {
        type: 'frame',
        matrix: new Matrix().translate(x, y),
        width,
        height,
        props: { text: draft.words(name) },
      };
      draft.pieces.push((frame = draft.piece(body, { shift: { x: left - x, y: -y } })));
      left += width + GAP;
    }
    for (const piece of pieces) draft.pieces.push({ ...piece, parent: piece.parent ?? frame });
  }
}
