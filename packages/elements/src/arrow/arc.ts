import {
  add,
  angle,
  clamp,
  distance,
  lengthOf,
  lerp,
  polar,
  subtract,
  type Point,
} from '@warpboard/editor-utils';
import { MAX_BEND } from './props';
import { cutFrom, type Terminals } from './terminal';

/** The angle, in radians, that one straight piece of a curve may stand for. */
const STEP = 0.08;

/** The bend of the circular arc through three points. */
export function bendThrough(start: Point, middle: Point, end: Point): number {
  return clamp(Math.tan(angle(subtract(middle, start), subtract(end, middle)) / 2) / 2, -MAX_BEND, MAX_BEND);
}

/** Evenly spaced points on the part of an arc between two fractions of it. With no bend it is straight. */
function arcPoints(start: Point, end: Point, bend: number, from: number, to: number): Point[] {
  const halfSweep = 2 * Math.atan(2 * bend);
  if (Math.abs(halfSweep) < 1e-6) return [lerp(start, end, from), lerp(start, end, to)];
  const heading = Math.atan2(end.y - start.y, end.x - start.x);
  const steps = 2 * Math.ceil((Math.abs(halfSweep) * (to - from)) / STEP + 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const t = from + ((to - from) * i) / steps;
    const chord = (distance(start, end) * Math.sin(halfSweep * t)) / Math.sin(halfSweep);
    return add(start, polar(heading + halfSweep * (t - 1), chord));
  });
}

/** The line or arc from aim to aim, cut back to the targets' outlines. */
export function arcBetween({ start, end }: Terminals, bend: number): Point[] {
  const whole = arcPoints(start.aim, end.aim, bend, 0, 1);
  const length = lengthOf(whole);
  const from = cutFrom(start, whole);
  const to = length - cutFrom(end, whole.toReversed());
  // Between targets that touch, nothing would be left to see.
  return from < to ? arcPoints(start.aim, end.aim, bend, from / length, to / length) : whole;
}
