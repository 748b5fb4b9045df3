import { someSegment, type Polyline } from './polygon';
import { add, clamp, cross, distance, dot, lerp, multiply, subtract, type Point } from './vector';

export function lengthOf(line: readonly Point[]): number {
  return line.reduce((sum, point, i) => sum + distance(point, line[i - 1] ?? point), 0);
}

/** The part of a line between two distances from its start. It always has two points or more. */
export function sliceLine(line: readonly Point[], from: number, to: number): Point[] {
  const between: Point[] = [];
  let travelled = 0;
  line.forEach((point, i) => {
    travelled += distance(point, line[i - 1] ?? point);
    if (travelled > from + 1e-9 && travelled < to - 1e-9) between.push(point);
  });
  return [pointAlong(line, from), ...between, pointAlong(line, to)];
}

export function pointAlong(line: readonly Point[], along: number): Point {
  let left = Math.max(0, along);
  for (let i = 1; i < line.length; i++) {
    const length = distance(line[i - 1]!, line[i]!);
    if (left < length) return lerp(line[i - 1]!, line[i]!, left / length);
    left -= length;
  }
  return line.at(-1)!;
}

/** The distances from a line's start at which it meets a polygon's edge, least first. */
export function crossingsOf(line: readonly Point[], polygon: Polyline): number[] {
  const found: number[] = [];
  let travelled = 0;
  for (let i = 1; i < line.length; i++) {
    const from = line[i - 1]!;
    const step = subtract(line[i]!, from);
    const length = distance(line[i]!, from);
    someSegment(polygon, true, (x1, y1, x2, y2) => {
      const before = step.x * (y1 - from.y) - step.y * (x1 - from.x);
      const after = step.x * (y2 - from.y) - step.y * (x2 - from.x);
      if (before * after > 0 || before === after) return false;
      const share = cross({ x: x1 - from.x, y: y1 - from.y }, { x: x2 - x1, y: y2 - y1 }) / (after - before);
      if (share >= 0 && share <= 1) found.push(travelled + share * length);
      return false;
    });
    travelled += length;
  }
  return found.sort((a, b) => a - b);
}

export function nearestOn(line: Polyline, closed: boolean, point: Point): Point {
  let [nearest, least] = [point, Infinity];
  someSegment(line, closed, (x, y, x2, y2) => {
    const step = { x: x2 - x, y: y2 - y };
    const share = clamp(dot(subtract(point, { x, y }), step) / (dot(step, step) || 1), 0, 1);
    const candidate = add({ x, y }, multiply(step, share));
    const gap = distance(candidate, point);
    if (gap < least) [nearest, least] = [candidate, gap];
    return false;
  });
  return nearest;
}
