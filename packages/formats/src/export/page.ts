import type { ElementRecord } from '@warpboard/document';
import {
  Extent,
  Matrix,
  padRect,
  rectOverlap,
  toFlat,
  transformedCorners,
  transformRect,
  type Polyline,
  type Rect,
  type Size,
  type Transform,
} from '@warpboard/editor-utils';
import { maskOf, type BoxPrimitive, type Drawing, type ViewModel } from '@warpboard/renderer';

const MARGIN = 16;

/** An element as it showed when the export began. Later edits do not reach it. */
export interface Item {
  readonly record: ElementRecord;
  readonly drawing: Drawing;
  readonly transform: Transform;
  readonly opacity: number;
  readonly link: string | undefined;
  /** The world polygon to which frames cut it. */
  readonly mask: Polyline | undefined;
  /** The world rectangle that holds what shows of it. */
  readonly bounds: Rect;
}

/** One picture: what is on it, bottom first, and how large it is at scale 1. */
export interface Page extends Size {
  readonly items: readonly Item[];
  /** From the world to the page. */
  readonly matrix: Matrix;
}

export function holderOf({ drawing: [box] }: Pick<ViewModel, 'drawing'>): BoxPrimitive | undefined {
  return box && 'holds' in box ? box : undefined;
}

const linkOf = (view: ViewModel | undefined): string | undefined =>
  view && (view.record.link ?? (view.parent?.hasInk ? undefined : linkOf(view.parent)));

/** Nothing for an element that does not show. */
export function itemOf(view: ViewModel): Item | undefined {
  const { record, drawing, transform, opacity } = view;
  if (!view.hasInk || view.hidden || opacity === 0) return undefined;
  const mask = view.parent && maskOf(view);
  const bounds = mask ? rectOverlap(view.inkBounds, new Extent().addFlat(mask).toRect()) : view.inkBounds;
  return bounds && { record, drawing, transform, opacity, link: linkOf(view), mask, bounds };
}

function itemsOf(roots: readonly ViewModel[]): Item[] {
  const items: Item[] = [];
  const add = (view: ViewModel): void => {
    const item = itemOf(view);
    if (item) items.push(item);
  };
  for (const root of roots) root.walk(add);
  return items;
}

/** All that shows of the elements, with a margin. Nothing if none of them shows. */
export function pageAround(roots: readonly ViewModel[]): Page | undefined {
  const items = itemsOf(roots);
  if (items.length === 0) return undefined;
  const ink = items.reduce((extent, { bounds }) => extent.addRect(bounds), new Extent()).toRect();
  const { x, y, width, height } = padRect(ink, Math.min(MARGIN, Math.max(ink.width, ink.height) / 4 || 1));
  return { items, width, height, matrix: new Matrix().translate(-x, -y) };
}

/** The inside of a frame, upright, without its name and edge. `roots` are the frame and what rides on its content. */
export function pageInside(frame: ViewModel, roots: readonly ViewModel[]): Page {
  const box = holderOf(frame)!;
  const { world } = frame;
  const matrix = new Matrix().rotate(-Math.atan2(world.b, world.a));
  const { x, y, width, height } = transformRect(box, world.prepend(matrix));
  const edge = toFlat(transformedCorners(box, frame.world));
  const shown = itemsOf(roots);
  const isOnlyFrame = !frame.parent && shown.filter(holderOf).length === 1;
  const items = shown.map((item) => {
    if (item.record === frame.record) return { ...item, drawing: [{ ...box, strokeWidth: 0 }] };
    // On the board a frame cuts inside its outline, which here would leave a bare rim.
    return item.mask && isOnlyFrame ? { ...item, mask: edge } : item;
  });
  return { items, width, height, matrix: matrix.translate(-x, -y) };
}
