import type { ElementRecord } from '@warpboard/document';
import { Extent, Matrix, padRect, rectsMeet, type Rect } from '@warpboard/editor-utils';
import type { PathPrimitive } from '../drawing';
import { addPrimitive, inkReach } from '../geometry/bounds';
import { ViewModel } from './view-model';

interface Piece {
  readonly path: PathPrimitive;
  readonly inkBounds: Rect;
}

/**
 * A stroke that is being drawn over the board: pieces that no longer change, and a tip that does. Only
 * the tip is repainted, so a frame costs the same however long the stroke is. Paths are in world space.
 */
export class WetInk {
  /** All that it has ever covered. */
  readonly extent = new Extent();
  private readonly pieces: Piece[] = [];
  private tip: Piece | undefined;
  private changed = new Extent();

  /** The record gives the opacity, and must be at the origin. */
  constructor(private readonly record: ElementRecord) {}

  addPiece(path: PathPrimitive): void {
    this.pieces.push(this.pieceOf(path));
  }

  setTip(path: PathPrimitive): void {
    if (this.tip) this.changed.addRect(this.tip.inkBounds);
    this.tip = this.pieceOf(path);
  }

  /** Where it has changed since this was last asked. */
  takeChanged(): Extent {
    const { changed } = this;
    this.changed = new Extent();
    return changed;
  }

  /** What of it shows in a world rectangle, as one path, so that translucent ink is painted once. */
  viewsIn(rect: Rect): ViewModel[] {
    const [first, ...branches] = [...this.pieces, ...(this.tip ? [this.tip] : [])]
      .filter(({ inkBounds }) => rectsMeet(inkBounds, rect))
      .map(({ path }) => path);
    if (!first) return [];
    const view = new ViewModel(this.record);
    view.drawing = [{ ...first, branches }];
    // Without bounds it would be taken for a speck.
    const { minX, minY, maxX, maxY } = this.extent;
    view.setEdges(minX, minY, maxX, maxY, 0);
    return [view];
  }

  private pieceOf(path: PathPrimitive): Piece {
    const { IDENTITY } = Matrix;
    const inkBounds = padRect(addPrimitive(new Extent(), path, IDENTITY).toRect(), inkReach(path, IDENTITY));
    this.changed.addRect(inkBounds);
    this.extent.addRect(inkBounds);
    return { path, inkBounds };
  }
}
