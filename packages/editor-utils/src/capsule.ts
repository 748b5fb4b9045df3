import { cross, dot, norm, polar, subtract, type Point } from './vector';

/** The ground that a disc covers as it moves in a straight line. */
export interface Capsule {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

/** Where something begins and ends along a segment, as fractions of it. */
export type Span = readonly [start: number, end: number];

const NOWHERE: Span = [Infinity, -Infinity];
const EVERYWHERE: Span = [-Infinity, Infinity];

/** The part of the segment from `a` to `b` that lies in the capsule, grown by `margin`. Touching counts. */
export function spanInCapsule(a: Point, b: Point, capsule: Capsule, margin = 0): Span | undefined {
  const { from, to } = capsule;
  const radius = capsule.radius + margin;
  if (isApart(a.x, b.x, from.x, to.x, radius) || isApart(a.y, b.y, from.y, to.y, radius)) return undefined;
  const step = subtract(b, a);
  // A capsule is convex, so the spans in its two ends and its middle join into one.
  const spans = [
    spanInDisc(subtract(a, from), step, radius),
    spanInDisc(subtract(a, to), step, radius),
    spanInBand(subtract(a, from), step, subtract(to, from), radius),
  ];
  const start = Math.max(0, Math.min(...spans.map((span) => span[0])));
  const end = Math.min(1, Math.max(...spans.map((span) => span[1])));
  return start <= end ? [start, end] : undefined;
}

/** Points on a circle, from one angle to another and including both. */
export function arcPoints(centre: Point, radius: number, from: number, to: number, steps: number): Point[] {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const { x, y } = polar(from + ((to - from) * i) / steps, radius);
    return { x: centre.x + x, y: centre.y + y };
  });
}

const isApart = (a: number, b: number, c: number, d: number, gap: number): boolean =>
  Math.min(a, b) > Math.max(c, d) + gap || Math.max(a, b) < Math.min(c, d) - gap;

function spanInDisc(origin: Point, step: Point, radius: number): Span {
  const squared = dot(step, step);
  if (squared === 0) return norm(origin.x, origin.y) <= radius ? EVERYWHERE : NOWHERE;
  const room = radius * radius * squared - cross(origin, step) ** 2;
  if (room < 0) return NOWHERE;
  const [middle, half] = [-dot(origin, step) / squared, Math.sqrt(room) / squared];
  return [middle - half, middle + half];
}

function spanInBand(origin: Point, step: Point, axis: Point, radius: number): Span {
  const length = norm(axis.x, axis.y);
  if (length === 0) return NOWHERE;
  const along = spanBetween(dot(origin, axis), dot(step, axis), 0, length * length);
  const across = spanBetween(cross(origin, axis), cross(step, axis), -radius * length, radius * length);
  const [start, end] = [Math.max(along[0], across[0]), Math.min(along[1], across[1])];
  return start <= end ? [start, end] : NOWHERE;
}

function spanBetween(value: number, rate: number, low: number, high: number): Span {
  if (rate === 0) return value >= low && value <= high ? EVERYWHERE : NOWHERE;
  const [first, second] = [(low - value) / rate, (high - value) / rate];
  return rate > 0 ? [first, second] : [second, first];
}
