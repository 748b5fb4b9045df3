import type { Rect } from './rect';
import { clamp, norm, type Point } from './vector';

/** Flat x, y pairs. */
export type Polyline = readonly number[];

/** Positive when the polygon runs clockwise on screen. */
export function signedArea(polygon: Polyline): number {
  const [originX = 0, originY = 0] = polygon;
  let twice = 0;
  for (let i = 2; i + 3 < polygon.length; i += 2) {
    twice +=
      (polygon[i]! - originX) * (polygon[i + 3]! - originY) -
      (polygon[i + 2]! - originX) * (polygon[i + 1]! - originY);
  }
  return twice / 2;
}

/** By the non-zero winding rule. */
export function polygonContains(polygon: Polyline, { x, y }: Point): boolean {
  let winding = 0;
  someSegment(polygon, true, (x1, y1, x2, y2) => {
    if (y1 <= y !== y2 <= y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) winding += y2 > y1 ? 1 : -1;
    return false;
  });
  return winding !== 0;
}

/** `index` counts points, and names the segment's start. */
type SegmentTest = (x1: number, y1: number, x2: number, y2: number, index: number) => boolean;

/** A line of one point counts as a segment of no length. */
export function someSegment(line: Polyline, closed: boolean, test: SegmentTest): boolean {
  const end = closed || line.length === 2 ? line.length : line.length - 2;
  for (let i = 0; i < end; i += 2) {
    const next = (i + 2) % line.length;
    if (test(line[i]!, line[i + 1]!, line[next]!, line[next + 1]!, i / 2)) return true;
  }
  return false;
}

export function distanceToSegment({ x, y }: Point, x1: number, y1: number, x2: number, y2: number): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return norm(x - x1 - along * dx, y - y1 - along * dy);
}

/** Touching counts. */
export function segmentMeetsRect(rect: Rect, x1: number, y1: number, x2: number, y2: number): boolean {
  if (Math.max(x1, x2) < rect.x || Math.min(x1, x2) > rect.x + rect.width) return false;
  if (Math.max(y1, y2) < rect.y || Math.min(y1, y2) > rect.y + rect.height) return false;
  const dx = x2 - x1;
  const dy = y2 - y1;
  const offset = (rect.x + rect.width / 2 - x1) * dy - (rect.y + rect.height / 2 - y1) * dx;
  return Math.abs(offset) <= (rect.width * Math.abs(dy) + rect.height * Math.abs(dx)) / 2;
}

/** One bit for each side of the rectangle that the point lies beyond. Points that share a bit miss it together. */
export function sidesBeyond(rect: Rect, x: number, y: number): number {
  const across = x < rect.x ? 1 : x > rect.x + rect.width ? 2 : 0;
  return across | (y < rect.y ? 4 : y > rect.y + rect.height ? 8 : 0);
}

/**
 * Cuts a polygon down to a rectangle. Each vertex is `stride` numbers: x, y, then any values that
 * vary linearly over the polygon.
 */
export function clipPolygon(polygon: Polyline, rect: Rect, stride = 2): Polyline {
  let clipped = clipToHalfPlane(polygon, stride, 1, 0, rect.x);
  clipped = clipToHalfPlane(clipped, stride, -1, 0, -rect.x - rect.width);
  clipped = clipToHalfPlane(clipped, stride, 0, 1, rect.y);
  return clipToHalfPlane(clipped, stride, 0, -1, -rect.y - rect.height);
}

/** The same, to a convex polygon of plain x, y pairs. */
export function clipToConvex(polygon: Polyline, mask: Polyline, stride = 2): Polyline {
  const side = Math.sign(signedArea(mask));
  let clipped = side === 0 ? [] : polygon;
  someSegment(mask, true, (x1, y1, x2, y2) => {
    const [inX, inY] = [side * (y1 - y2), side * (x2 - x1)];
    clipped = clipToHalfPlane(clipped, stride, inX, inY, inX * x1 + inY * y1);
    return clipped.length === 0;
  });
  return clipped;
}

/** Keeps what lies at or beyond `edge`, measured along (inX, inY). */
function clipToHalfPlane(
  polygon: Polyline,
  stride: number,
  inX: number,
  inY: number,
  edge: number,
): Polyline {
  let crosses = false;
  for (let i = 0; i < polygon.length; i += stride)
    crosses ||= polygon[i]! * inX + polygon[i + 1]! * inY < edge;
  if (!crosses) return polygon;

  const kept: number[] = [];
  for (let from = polygon.length - stride, to = 0; to < polygon.length; from = to, to += stride) {
    const fromDepth = polygon[from]! * inX + polygon[from + 1]! * inY - edge;
    const toDepth = polygon[to]! * inX + polygon[to + 1]! * inY - edge;
    if (fromDepth < 0 !== toDepth < 0) {
      const t = fromDepth / (fromDepth - toDepth);
      for (let k = 0; k < stride; k++)
        kept.push(polygon[from + k]! + (polygon[to + k]! - polygon[from + k]!) * t);
      // An upright or level edge is met exactly, so that neighbouring regions leave no seam.
      if (inY === 0) kept[kept.length - stride] = edge / inX;
      else if (inX === 0) kept[kept.length - stride + 1] = edge / inY;
    }
    if (toDepth >= 0) for (let k = 0; k < stride; k++) kept.push(polygon[to + k]!);
  }
  return kept;
}
