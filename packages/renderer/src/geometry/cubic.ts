import { clamp, norm, sidesBeyond, type Point, type Polyline, type Rect } from '@warpboard/editor-utils';

/** A Bézier curve as four x, y pairs: its start, two controls and its end. */
export type Cubic = Polyline;

/** A curve that needs more is halved, so that a half which is out of sight can be passed over. */
const MAX_STEPS = 32;
const MAX_HALVINGS = 9;
/** A smooth path keeps a corner where it turns by more than about 70 degrees. */
const CORNER_COSINE = 0.35;

/** The controls of a straight segment that is run through at an even pace. */
export function straightControls(x1: number, y1: number, x2: number, y2: number): number[] {
  const [thirdX, thirdY] = [(x2 - x1) / 3, (y2 - y1) / 3];
  return [x1 + thirdX, y1 + thirdY, x2 - thirdX, y2 - thirdY];
}

/** The controls of a curve through the points, which leaves each along the bisector of the segments that meet there. */
export function smoothControls(points: Polyline): number[] {
  const controls: number[] = [];
  let startX = 0;
  let startY = 0;
  let startsAtCorner = true;
  for (let i = 0; i + 3 < points.length; i += 2) {
    const dx = points[i + 2]! - points[i]!;
    const dy = points[i + 3]! - points[i + 1]!;
    const length = norm(dx, dy);
    const hasNext = i + 5 < points.length;
    const nextX = hasNext ? points[i + 4]! - points[i + 2]! : 0;
    const nextY = hasNext ? points[i + 5]! - points[i + 3]! : 0;
    const leavingX = startsAtCorner ? dx : startX * length;
    const leavingY = startsAtCorner ? dy : startY * length;
    startsAtCorner = dx * nextX + dy * nextY <= CORNER_COSINE * length * norm(nextX, nextY);
    if (!startsAtCorner) {
      // The longer segment has more say, so a long straight run does not bulge before a short one.
      const sumLength = norm(dx + nextX, dy + nextY);
      startX = (dx + nextX) / sumLength;
      startY = (dy + nextY) / sumLength;
    }
    controls.push(
      points[i]! + leavingX / 3,
      points[i + 1]! + leavingY / 3,
      points[i + 2]! - (startsAtCorner ? dx : startX * length) / 3,
      points[i + 3]! - (startsAtCorner ? dy : startY * length) / 3,
    );
  }
  return controls;
}

/** De Casteljau's construction along one axis, with a parameter of its own for each round. */
function blossom(cubic: Cubic, axis: 0 | 1, r: number, s: number, t: number): number {
  const first = cubic[axis]! * (1 - r) + cubic[axis + 2]! * r;
  const second = cubic[axis + 2]! * (1 - r) + cubic[axis + 4]! * r;
  const third = cubic[axis + 4]! * (1 - r) + cubic[axis + 6]! * r;
  return (first * (1 - s) + second * s) * (1 - t) + (second * (1 - s) + third * s) * t;
}

export const pointOn = (cubic: Cubic, t: number): Point => ({
  x: blossom(cubic, 0, t, t, t),
  y: blossom(cubic, 1, t, t, t),
});

export function partOf(cubic: Cubic, from: number, to: number): number[] {
  const part: number[] = [];
  for (let i = 0; i < 4; i++) {
    const r = i > 0 ? to : from;
    const s = i > 1 ? to : from;
    const t = i > 2 ? to : from;
    part.push(blossom(cubic, 0, r, s, t), blossom(cubic, 1, r, s, t));
  }
  return part;
}

/**
 * Adds the points after the curve's start to `line`, straying at most `tolerance` from it. Beyond
 * `within` they stray freely, and those inside do not depend on it.
 */
export function flatten(cubic: Cubic, line: number[], tolerance: number, within?: Rect, halvings = 0): void {
  const bend = Math.max(
    norm(cubic[0]! - 2 * cubic[2]! + cubic[4]!, cubic[1]! - 2 * cubic[3]! + cubic[5]!),
    norm(cubic[2]! - 2 * cubic[4]! + cubic[6]!, cubic[3]! - 2 * cubic[5]! + cubic[7]!),
  );
  // Wang's bound.
  const needed = Math.ceil(Math.sqrt((0.75 * bend) / tolerance));
  const steps = needed > 1 && within && misses(cubic, within) ? 1 : needed;
  if (steps > MAX_STEPS && halvings < MAX_HALVINGS) {
    flatten(partOf(cubic, 0, 0.5), line, tolerance, within, halvings + 1);
    flatten(partOf(cubic, 0.5, 1), line, tolerance, within, halvings + 1);
    return;
  }
  const count = clamp(steps, 1, MAX_STEPS);
  for (let step = 1; step < count; step++) {
    const t = step / count;
    line.push(blossom(cubic, 0, t, t, t), blossom(cubic, 1, t, t, t));
  }
  line.push(cubic[6]!, cubic[7]!);
}

function misses(cubic: Cubic, rect: Rect): boolean {
  let sides = ~0;
  for (let i = 0; i < 8; i += 2) sides &= sidesBeyond(rect, cubic[i]!, cubic[i + 1]!);
  return sides !== 0;
}
