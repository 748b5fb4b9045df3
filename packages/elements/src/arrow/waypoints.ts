import {
  add,
  direction,
  distance,
  fractionsIn,
  fromFlat,
  lengthOf,
  multiply,
  sliceLine,
  subtract,
  toFlat,
  type Point,
} from '@warpboard/editor-utils';
import { cubicPoints, curveControls } from '../shared/curve';
import type { ArrowProps } from './props';
import { cutFrom, type Terminal, type Terminals } from './terminal';

/** A flowing curve's handles, as a share of the distance between its ends and at the most. */
const FLOW = { share: 0.5, most: 150 };
const ALIGNED = 0.01;

/** The legs joined into one line, with the first and last cut back to the targets' outlines. */
function trimmed({ start, end }: Terminals, legs: readonly Point[][]): Point[] {
  const whole = [legs[0]![0]!, ...legs.flatMap((leg) => leg.slice(1))];
  const from = cutFrom(start, legs[0]!);
  const to = lengthOf(whole) - cutFrom(end, legs.at(-1)!.toReversed());
  return from < to ? sliceLine(whole, from, to) : whole;
}

/** The line from aim to aim through the waypoints. */
export function lineThrough(
  terminals: Terminals,
  via: readonly Point[],
  route: ArrowProps['route'],
): Point[] {
  const given = [terminals.start.aim, ...via, terminals.end.aim];
  const knots = route === 'elbow' ? squared(given) : given;
  const controls = route === 'curved' ? fromFlat(curveControls(toFlat(knots))) : undefined;
  const legs = knots
    .slice(1)
    .map((to, i) =>
      controls ? cubicPoints(knots[i]!, controls[2 * i]!, controls[2 * i + 1]!, to) : [knots[i]!, to],
    );
  return trimmed(terminals, legs);
}

/** The axis on which two points agree, if any. */
export const sharedAxis = (a: Point, b: Point): 'x' | 'y' | undefined =>
  (['x', 'y'] as const).find((axis) => Math.abs(a[axis] - b[axis]) < ALIGNED);

/** With only level and upright legs. The corners next to the ends slide after them. */
function squared(given: readonly Point[]): Point[] {
  const knots = [...given];
  const last = knots.length - 1;
  for (const [end, corner, next] of last > 2
    ? ([
        [0, 1, 2],
        [last, last - 1, last - 2],
      ] as const)
    : []) {
    const kept = sharedAxis(given[corner]!, given[next]!);
    const sliding = kept === 'x' ? 'y' : 'x';
    if (kept) knots[corner] = { ...knots[corner]!, [sliding]: knots[end]![sliding] };
  }
  if (last === 2) {
    const [start, corner, end] = given as [Point, Point, Point];
    const [level, upright] = [
      { x: end.x, y: start.y },
      { x: start.x, y: end.y },
    ];
    knots[1] = distance(level, corner) < distance(upright, corner) ? level : upright;
  }
  return knots.flatMap((knot, i) => {
    const before = knots[i - 1];
    return !before || sharedAxis(before, knot) ? knot : [{ x: knot.x, y: before.y }, knot];
  });
}

/** Out of the side of the target that is nearest the aim. */
function outwards({ target, aim }: Terminal, other: Point): Point {
  if (!target) return direction(subtract(other, aim));
  const { matrix, box } = target;
  const { x, y } = subtract(fractionsIn(box, matrix.applyInverse(aim)), { x: 0.5, y: 0.5 });
  const normal = Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
  return direction(subtract(matrix.apply(normal), matrix.apply({ x: 0, y: 0 })));
}

export function flowBetween(terminals: Terminals): Point[] {
  const { start, end } = terminals;
  const reach = Math.min(FLOW.share * distance(start.aim, end.aim), FLOW.most);
  const handle = (own: Terminal, other: Terminal): Point =>
    add(own.aim, multiply(outwards(own, other.aim), reach));
  const curve = cubicPoints(start.aim, handle(start, end), handle(end, start), end.aim);
  const half = curve.length >> 1;
  return trimmed(terminals, [curve.slice(0, half + 1), curve.slice(half)]);
}
