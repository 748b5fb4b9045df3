import {
  distanceToSegment,
  forEachTriangle,
  norm,
  padRect,
  polygonContains,
  rectCentre,
  segmentMeetsRect,
  sidesBeyond,
  someSegment,
  type Matrix,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { isShape, type Drawing, type Primitive } from '../drawing';
import { strokeRadius } from './bounds';
import { contourOutline, outlineOf, type Outline } from './outline';

/** `enclosed` is the empty inside of a hollow shape. */
export type PointHit = 'ink' | 'near' | 'enclosed' | undefined;

const isSolid = (primitive: Primitive): boolean =>
  !isShape(primitive) || (primitive.fill !== undefined && !('holds' in primitive));

interface Part extends Outline {
  readonly isFilled: boolean;
}

/**
 * A folded image covers more than its outline encloses, so each of its triangles is an outline of its
 * own. Only those that may reach into `near` are given.
 */
function outlinesOf(primitive: Primitive, matrix: Matrix, tolerance: number, near: Rect): Part[] {
  if (primitive.kind !== 'image') {
    const branches = (primitive.kind === 'path' && primitive.branches) || [];
    return [
      { ...outlineOf(primitive, matrix, tolerance), isFilled: isSolid(primitive) },
      ...branches.map((branch) => ({ ...contourOutline(branch, matrix, tolerance), isFilled: true })),
    ];
  }
  const points = matrix.applyToFlat<number[]>(primitive.grid.points, []);
  const sides = (i: number): number => sidesBeyond(near, points[2 * i]!, points[2 * i + 1]!);
  const outlines: Part[] = [];
  forEachTriangle(primitive.grid, (a, b, c) => {
    if (sides(a) & sides(b) & sides(c)) return;
    outlines.push({
      points: [a, b, c].flatMap((i) => points.slice(2 * i, 2 * i + 2)),
      closed: true,
      isFilled: true,
    });
  });
  return outlines;
}

/** The exact test of a point, in the space that `matrix` leads to. */
export function hitDrawing(drawing: Drawing, matrix: Matrix, point: Point, tolerance: number): PointHit {
  const near = padRect({ ...point, width: 0, height: 0 }, tolerance);
  let hit: PointHit;
  for (const primitive of drawing) {
    const radius = strokeRadius(primitive, matrix);
    for (const { points, closed, widths, isFilled } of outlinesOf(primitive, matrix, tolerance / 16, near)) {
      const inside = closed && polygonContains(points, point);
      if (inside && isFilled) return 'ink';
      let gap = Infinity;
      someSegment(points, closed, (x1, y1, x2, y2, index) => {
        gap = Math.min(gap, distanceToSegment(point, x1, y1, x2, y2) - radius * (widths?.[index] ?? 1));
        return gap <= 0;
      });
      if (gap <= 0) return 'ink';
      if (gap <= tolerance) hit = 'near';
      else if (inside) hit ??= 'enclosed';
    }
  }
  return hit;
}

/** Whether a rectangle touches the drawing's fill or outline; the inside of a hollow shape does not count. */
export function drawingMeetsRect(drawing: Drawing, matrix: Matrix, rect: Rect, tolerance: number): boolean {
  return drawing.some((primitive) => {
    const radius = strokeRadius(primitive, matrix);
    return outlinesOf(primitive, matrix, tolerance, rect).some(
      ({ points, closed, widths, isFilled }) =>
        (closed && isFilled && polygonContains(points, rectCentre(rect))) ||
        someSegment(points, closed, (x1, y1, x2, y2, index) =>
          capsuleMeetsRect(rect, radius * (widths?.[index] ?? 1), x1, y1, x2, y2),
        ),
    );
  });
}

function capsuleMeetsRect(
  rect: Rect,
  radius: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): boolean {
  if (!segmentMeetsRect(padRect(rect, radius), x1, y1, x2, y2)) return false;
  if (segmentMeetsRect(rect, x1, y1, x2, y2)) return true;
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  const fromEnd = (x: number, y: number): number =>
    norm(Math.max(rect.x - x, 0, x - right), Math.max(rect.y - y, 0, y - bottom));
  const fromCorners = [rect.x, right].flatMap((x) =>
    [rect.y, bottom].map((y) => distanceToSegment({ x, y }, x1, y1, x2, y2)),
  );
  return Math.min(fromEnd(x1, y1), fromEnd(x2, y2), ...fromCorners) <= radius;
}
