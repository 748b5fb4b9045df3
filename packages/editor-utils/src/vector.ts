export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Clockwise on screen from the top-left, before any mirroring. */
export type Quad = readonly [Point, Point, Point, Point];

export const DEGREE = Math.PI / 180;

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const multiply = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const lerp = (a: Point, b: Point, t: number): Point => add(a, multiply(subtract(b, a), t));
/** The vector of length 1 that points the same way; to the right, if it has no length. */
export const direction = (a: Point): Point => polar(Math.atan2(a.y, a.x), 1);
export const polar = (radians: number, length: number): Point => ({
  x: Math.cos(radians) * length,
  y: Math.sin(radians) * length,
});

/** Several times quicker than Math.hypot, which guards against an overflow that no board reaches. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** The signed turn from one vector to another, clockwise on screen; 0 if either has no length. */
export function angle(from: Point, to: Point): number {
  const [sine, cosine] = [cross(from, to), dot(from, to)];
  return sine === 0 && cosine === 0 ? 0 : Math.atan2(sine, cosine);
}

/** 1 if a, b, c turn clockwise on screen, -1 if anticlockwise, 0 if they lie on one line. */
export function orientation(a: Point, b: Point, c: Point): number {
  return Math.sign(cross(subtract(b, a), subtract(c, a))) || 0;
}

export function mapQuad(quad: Quad, map: (corner: Point, index: number) => Point): Quad {
  return [map(quad[0], 0), map(quad[1], 1), map(quad[2], 2), map(quad[3], 3)];
}

/** Flat x, y pairs are the form in which long lists of points are kept. */
export const toFlat = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

export function fromFlat(flat: ArrayLike<number>): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => ({ x: flat[2 * i]!, y: flat[2 * i + 1]! }));
}
