import {
  clipPolygon,
  clipToConvex,
  Extent,
  padRect,
  segmentMeetsRect,
  someSegment,
  spanInCapsule,
  type Capsule,
  type Polyline,
} from '@warpboard/editor-utils';
import { strokeRadius } from '../geometry/bounds';
import { hitDrawing } from '../geometry/hit';
import { outlineOf } from '../geometry/outline';
import { maskOf } from './mask';
import type { Scene } from './scene';
import type { ViewModel } from './view-model';

const MAX_SLICES = 32;

/**
 * The elements whose ink bounds may come within `margin` of a convex polygon or a segment. It is
 * searched in slices, since the box round a thin slanting one holds far more than it does.
 */
export function searchAlong(
  scene: Scene,
  polygon: Polyline,
  margin: number,
  sliceSize: number,
): Set<ViewModel> {
  const box = new Extent().addFlat(polygon).toRect();
  const count = Math.min(MAX_SLICES, Math.ceil(Math.min(box.width, box.height) / sliceSize)) || 1;
  const width = box.width / count;
  const found = new Set<ViewModel>();
  for (let i = 0; i < count; i++) {
    // The overlap keeps rounding from opening a crack between slices.
    const slice = clipPolygon(polygon, padRect({ ...box, x: box.x + i * width, width }, sliceSize / 64));
    for (const view of scene.search(padRect(new Extent().addFlat(slice).toRect(), margin))) found.add(view);
  }
  return found;
}

/**
 * Whether a capsule touches what shows of an element: its `outline` alone, or any of its `ink`, which
 * leaves out the inside of a hollow shape. Curves are followed to within `tolerance`.
 */
export function viewMeetsCapsule(
  view: ViewModel,
  capsule: Capsule,
  part: 'outline' | 'ink',
  tolerance: number,
): boolean {
  const { from, to, radius } = capsule;
  if (!segmentMeetsRect(padRect(view.inkBounds, radius), from.x, from.y, to.x, to.y)) return false;
  const mask = view.parent && maskOf(view);
  if (!mask) return drawingMeetsCapsule(view, capsule, part, tolerance);
  return someSegment(clipToConvex([from.x, from.y, to.x, to.y], mask), false, (x1, y1, x2, y2) =>
    drawingMeetsCapsule(view, { from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, radius }, part, tolerance),
  );
}

function drawingMeetsCapsule(
  { drawing, world }: ViewModel,
  capsule: Capsule,
  part: 'outline' | 'ink',
  tolerance: number,
): boolean {
  const meetsOutline = drawing.some((primitive) => {
    if (primitive.ornament && part === 'outline') return false;
    const radius = strokeRadius(primitive, world);
    const { points, closed, widths } = outlineOf(primitive, world, tolerance);
    return someSegment(
      points,
      closed,
      (x1, y1, x2, y2, index) =>
        !!spanInCapsule({ x: x1, y: y1 }, { x: x2, y: y2 }, capsule, radius * (widths?.[index] ?? 1)),
    );
  });
  // What crosses no outline is wholly in a fill or wholly out of it.
  return meetsOutline || (part === 'ink' && hitDrawing(drawing, world, capsule.to, tolerance) === 'ink');
}
