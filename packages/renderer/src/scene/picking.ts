import { clipPolygon, Extent, padRect, rectContains, type Point, type Rect } from '@warpboard/editor-utils';
import { isShape } from '../drawing';
import { drawingMeetsRect, hitDrawing } from '../geometry/hit';
import { boxMeetsRect } from '../geometry/sat';
import { maskOf } from './mask';
import type { Scene } from './scene';
import type { ViewModel } from './view-model';

export interface Pick {
  /** The topmost element whose ink is at or near the point. */
  readonly hit: ViewModel | undefined;
  /** The same, but the empty inside of a hollow shape counts too, the smallest one first. */
  readonly target: ViewModel | undefined;
}

export const areaOf = ({ localBounds }: ViewModel): number => localBounds.width * localBounds.height;

function boxMeets(view: ViewModel, rect: Rect): boolean {
  return boxMeetsRect(view.localBounds, view.world, padRect(rect, view.reach));
}

/** `tolerance` is in world units. */
export function pickAt(
  scene: Scene,
  point: Point,
  tolerance: number,
  among = (_view: ViewModel) => true,
): Pick {
  const area = padRect({ ...point, width: 0, height: 0 }, tolerance);
  let near: ViewModel | undefined;
  let enclosing: ViewModel | undefined;
  for (const view of scene.inStackingOrder(scene.search(area).filter(among)).reverse()) {
    if (!boxMeets(view, area) || !shownPart(view, area)) continue;
    const hit = hitDrawing(view.drawing, view.world, point, tolerance);
    if (hit === 'near') near ??= view;
    else if (hit === 'enclosed' && (!enclosing || areaOf(view) < areaOf(enclosing))) enclosing = view;
    else if (hit === 'ink') {
      // A near miss wins over a larger thing behind it, or thin lines on a photo could hardly be picked.
      if (near && !isLineWork(view) && isSlimmer(near, view)) break;
      const showsThrough = enclosing && !isLineWork(view) && areaOf(enclosing) < areaOf(view);
      return { hit: view, target: showsThrough ? enclosing : view };
    }
  }
  return { hit: near, target: near ?? enclosing };
}

const isLineWork = (view: ViewModel): boolean =>
  view.drawing.every((primitive) => isShape(primitive) && !primitive.fill);
const isSlimmer = (view: ViewModel, behind: ViewModel): boolean =>
  isLineWork(view) || 4 * areaOf(view) < areaOf(behind);

/** Whether a world rectangle touches the element's true shape. Curves are followed to within `tolerance`. */
export function viewMeetsRect(view: ViewModel, rect: Rect, tolerance: number): boolean {
  const shown = shownPart(view, rect);
  if (!shown) return false;
  if (viewIsInside(view, shown)) return true;
  return boxMeets(view, shown) && drawingMeetsRect(view.drawing, view.world, shown, tolerance);
}

/** The box round the part of a rectangle in which the element is not cut off. */
function shownPart(view: ViewModel, rect: Rect): Rect | undefined {
  const mask = view.parent && maskOf(view);
  if (!mask) return rect;
  const part = clipPolygon(mask, rect);
  return part.length > 0 ? new Extent().addFlat(part).toRect() : undefined;
}

export function viewIsInside(view: ViewModel, rect: Rect): boolean {
  if (!view.hasInk) return rectContains(rect, view.bounds);
  return (
    view.minX >= rect.x &&
    view.minY >= rect.y &&
    view.maxX <= rect.x + rect.width &&
    view.maxY <= rect.y + rect.height
  );
}
