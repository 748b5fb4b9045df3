import { targetOf, type Editor, type PointerInput, type Target } from '@warpboard/editor';
import {
  distance,
  fractionsIn,
  nearestOn,
  padRect,
  pointInRect,
  polygonContains,
  rectAround,
  type Point,
} from '@warpboard/editor-utils';
import { encloses, type BoundEnd } from '@warpboard/elements';
import { areaOf, isShape, maskOf, type ViewModel } from '@warpboard/renderer';
import { GRIPS, SIDES } from '../select/handles';

/** How near, on screen, a pointer must come to an outline to take hold of that very place. */
const EDGE_PIXELS = { mouse: 10, pen: 12, touch: 18 };
/** Nothing smaller on screen is offered. */
const MIN_TARGET_PIXELS = 4;

export interface Binding {
  readonly view: ViewModel;
  readonly end: BoundEnd;
}

/** Where the outline passes the middle of each side of the target's box. */
export function sidePoints({ outline, box, matrix }: Target): Point[] {
  const middles = SIDES.map((side) => matrix.apply(pointInRect(box, GRIPS[side].u, GRIPS[side].v)));
  return outline.closed ? middles.map((middle) => nearestOn(outline.points, true, middle)) : [];
}

export function bindingTo(view: ViewModel, anchor?: Point): Binding {
  const fractions = anchor && fractionsIn(view.localBounds, view.world.applyInverse(anchor));
  return { view, end: { target: view.id, ...(fractions && { anchor: fractions }) } };
}

/**
 * What an arrow's end would take hold of here: a place on an outline, or from inside a shape the shape
 * as a whole. A shape that has the arrow's other end inside it too is only the ground that it is drawn on.
 */
export function bindingAt(
  { scene, types, viewport }: Editor,
  { world, device, mod }: Pick<PointerInput, 'world' | 'device' | 'mod'>,
  otherEnd?: Point,
): Binding | undefined {
  if (mod) return undefined;
  const reach = EDGE_PIXELS[device] / viewport.zoom;
  const canBind = (view: ViewModel): boolean => {
    if (Math.max(view.maxX - view.minX, view.maxY - view.minY) * viewport.zoom < MIN_TARGET_PIXELS)
      return false;
    const mask = maskOf(view);
    return !view.locked && !types.isConnector(view.record) && (!mask || polygonContains(mask, world));
  };
  const near = scene.search(padRect(rectAround([world]), reach)).filter(canBind);
  let around: ViewModel | undefined;
  let edge: { view: ViewModel; point: Point } | undefined;

  for (const view of scene.inStackingOrder(near).reverse()) {
    const target = targetOf(view);
    const { points, closed } = target.outline;
    const point = nearestOn(points, closed, world);
    const isInside = encloses(target, world);
    // In a small shape, the middle must still be within reach.
    const band = isInside
      ? Math.min(reach, Math.min(view.maxX - view.minX, view.maxY - view.minY) / 4)
      : reach;
    const gap = distance(point, world);
    if (gap <= band + target.strokeRadius && (!edge || gap < distance(edge.point, world)))
      edge = {
        view,
        point: sidePoints(target).find((side) => distance(side, world) <= 1.5 * reach) ?? point,
      };
    if (!isInside || types.of(view.record)?.isFrame) continue;
    const isGround = otherEnd !== undefined && encloses(target, otherEnd);
    if (!isGround && (!around || areaOf(view) < areaOf(around))) around = view;
    const [body] = view.drawing;
    if (!isShape(body!) || body.fill) break;
  }
  return edge ? bindingTo(edge.view, edge.point) : around && bindingTo(around);
}
