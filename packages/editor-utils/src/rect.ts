import { Matrix } from './matrix';
import { mapQuad, type Point, type Quad } from './vector';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const UNIT_SQUARE: Rect = { x: 0, y: 0, width: 1, height: 1 };

export const rectCentre = (rect: Rect): Point => pointInRect(rect, 0.5, 0.5);

/** The point at fractions u and v of the rectangle's width and height. */
export const pointInRect = (rect: Rect, u: number, v: number): Point => ({
  x: rect.x + rect.width * u,
  y: rect.y + rect.height * v,
});

/** The other way: a flat rectangle has all its points in the middle. */
export const fractionsIn = (rect: Rect, { x, y }: Point): Point => ({
  x: rect.width ? (x - rect.x) / rect.width : 0.5,
  y: rect.height ? (y - rect.y) / rect.height : 0.5,
});

export function rectCorners({ x, y, width, height }: Rect): Quad {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function transformedCorners(rect: Rect, matrix: Matrix): Quad {
  return mapQuad(rectCorners(rect), (corner) => matrix.apply(corner));
}

export const transformRect = (rect: Rect, matrix: Matrix): Rect =>
  rectAround(transformedCorners(rect, matrix));

/** `matrix`, with any mirroring taken back about the middle of the box, so that the box stays in its place. */
export function unmirrored(box: Rect, matrix: Matrix): Matrix {
  if (matrix.determinant >= 0) return matrix;
  return matrix.clone().append(new Matrix(-1, 0, 0, 1, 2 * box.x + box.width, 0));
}

export function padRect({ x, y, width, height }: Rect, padding: number): Rect {
  return { x: x - padding, y: y - padding, width: width + 2 * padding, height: height + 2 * padding };
}

export function rectFromEdges(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function rectAround(points: readonly Point[]): Rect {
  const extent = new Extent();
  for (const { x, y } of points) extent.add(x, y);
  return extent.toRect();
}

/** Touching counts. */
export function rectsMeet(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

export function rectContains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** The area that two rectangles share, if it is not empty. */
export function rectOverlap(a: Rect, b: Rect): Rect | undefined {
  const overlap = rectFromEdges(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
  return overlap.width > 0 && overlap.height > 0 ? overlap : undefined;
}

/** What is left of `rect` without `hole`, as up to four rectangles that do not overlap. */
export function subtractRect(rect: Rect, hole: Rect): Rect[] {
  const cut = rectOverlap(rect, hole);
  if (!cut) return [rect];
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  const [cutRight, cutBottom] = [cut.x + cut.width, cut.y + cut.height];
  return [
    rectFromEdges(rect.x, rect.y, right, cut.y),
    rectFromEdges(rect.x, cut.y, cut.x, cutBottom),
    rectFromEdges(cutRight, cut.y, right, cutBottom),
    rectFromEdges(rect.x, cutBottom, right, bottom),
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** The smallest rectangle with whole-number edges that holds `rect`. */
export function roundOut({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(Math.floor(x), Math.floor(y), Math.ceil(x + width), Math.ceil(y + height));
}

export interface Edges {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** A bounding box that grows as things are added to it. */
export class Extent implements Edges {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  get isEmpty(): boolean {
    return this.minX > this.maxX;
  }

  clear(): this {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
    return this;
  }

  add(x: number, y: number, radiusX = 0, radiusY = radiusX): this {
    if (x - radiusX < this.minX) this.minX = x - radiusX;
    if (x + radiusX > this.maxX) this.maxX = x + radiusX;
    if (y - radiusY < this.minY) this.minY = y - radiusY;
    if (y + radiusY > this.maxY) this.maxY = y + radiusY;
    return this;
  }

  addFlat(points: ArrayLike<number>): this {
    for (let i = 0; i < points.length; i += 2) this.add(points[i]!, points[i + 1]!);
    return this;
  }

  addEdges(edges: Edges, padding = 0): this {
    if (edges.minX > edges.maxX) return this;
    return this.add(edges.minX, edges.minY, padding).add(edges.maxX, edges.maxY, padding);
  }

  addRect({ x, y, width, height }: Rect): this {
    return this.add(x, y).add(x + width, y + height);
  }

  /** An empty extent gives a rectangle of no size at the origin. */
  toRect(): Rect {
    return this.isEmpty
      ? rectFromEdges(0, 0, 0, 0)
      : rectFromEdges(this.minX, this.minY, this.maxX, this.maxY);
  }
}
