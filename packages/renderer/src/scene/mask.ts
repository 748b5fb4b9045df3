import {
  clipToConvex,
  padRect,
  polygonContains,
  rectCorners,
  toFlat,
  transformedCorners,
  type Polyline,
} from '@warpboard/editor-utils';
import { Flag } from './flags';
import type { ViewModel } from './view-model';

/**
 * The convex world polygon to which the elements that hold a view cut it, if any of it is cut off.
 * One that is being dragged out of its holder shows whole.
 */
export function maskOf(view: ViewModel): Polyline | undefined {
  const { move } = view;
  let mask: Polyline | undefined;
  for (let above = view.parent; above; above = above.parent) {
    const [box] = above.drawing;
    if (!box || !('holds' in box)) continue;
    if (view.inherits(Flag.moving) && !above.inherits(Flag.moving)) break;
    if (!move && isWellInside(view, above, box.strokeWidth)) continue;
    const inside = padRect(box, -Math.min(box.strokeWidth, box.width, box.height) / 2);
    const edge = toFlat(transformedCorners(inside, move ? above.world.prepend(move) : above.world));
    if (rectCorners(view.inkBounds).every((corner) => polygonContains(edge, corner))) continue;
    mask = mask ? clipToConvex(mask, edge) : edge;
  }
  return mask;
}

/** A quick answer for the usual case: a holder that is neither turned nor scaled. */
function isWellInside(view: ViewModel, holder: ViewModel, strokeWidth: number): boolean {
  const { transform: t } = holder;
  const margin = view.reach + strokeWidth / 2;
  if (t[0] !== 1 || t[1] !== 0 || t[2] !== 0 || t[3] !== 1) return false;
  return (
    view.minX - margin > holder.minX &&
    view.maxX + margin < holder.maxX &&
    view.minY - margin > holder.minY &&
    view.maxY + margin < holder.maxY
  );
}
