import {
  add,
  crossingsOf,
  distance,
  dot,
  Extent,
  lengthOf,
  lerp,
  multiply,
  orientation,
  padRect,
  rectAround,
  rectCentre,
  segmentMeetsRect,
  subtract,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import type { EndName } from './props';
import type { Terminal, Terminals } from './terminal';

const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];
/** In units of length. */
const Cost = { corner: 40, offMiddle: 1, throughShape: 1e12, reversal: 1e11 };

/** A way out of one end. */
interface Exit {
  readonly tip: Point;
  readonly heading: Point;
  /** The first point that is clear of the shape. */
  readonly clear: Point;
}

export interface Elbow {
  readonly points: readonly Point[];
  readonly beside: Readonly<Record<EndName, { box: Rect; heading: Point } | undefined>>;
  /** The span over which the middle leg can slide, if it has one that can. */
  readonly rail?:
    | { readonly axis: 'x' | 'y'; readonly from: number; readonly to: number; readonly grip: Point }
    | undefined;
}

const boxOf = ({ target, beside }: Terminal): Rect | undefined =>
  target?.outline.closed ? new Extent().addFlat(target.outline.points).toRect() : beside?.box;

/** How far the box reaches beyond a point, in a heading. */
const depthOf = (box: Rect, point: Point, heading: Point): number =>
  dot(subtract(rectCentre(box), point), heading) +
  (Math.abs(heading.x) * box.width + Math.abs(heading.y) * box.height) / 2;

const least = (headings: readonly Point[], measure: (heading: Point) => number): Point =>
  headings.reduce((best, heading) => (measure(heading) < measure(best) - 1e-9 ? heading : best));

/** The cheapest path of level and upright legs that keeps a margin from the two shapes, where there is room. */
export function elbowBetween({ start, end }: Terminals, middle: number, margin: number): Elbow {
  const [startBox, endBox] = [boxOf(start), boxOf(end)];
  const [from, to] = [startBox ?? rectAround([start.aim]), endBox ?? rectAround([end.aim])];
  const gapTowards = (heading: Point): number =>
    -depthOf(from, rectCentre(to), heading) - depthOf(to, rectCentre(to), multiply(heading, -1));
  const facing = least(HEADINGS, (heading) => -gapTowards(heading));
  const gap = gapTowards(facing);
  const isApart = gap > 2 * (start.gap + end.gap);
  const clearance = isApart ? Math.min(margin, gap / 2) : margin;
  // A free end may come from any side, if that saves a corner.
  const isOpen = (own: Rect | undefined, other: Terminal): boolean =>
    !own && (!!other.isAnchored || !!other.beside);
  const starts = exitsOf(start, startBox, isApart && !isOpen(startBox, end) ? facing : undefined, clearance);
  const ends = exitsOf(
    end,
    endBox,
    isApart && !isOpen(endBox, start) ? multiply(facing, -1) : undefined,
    clearance,
  );
  const boxes = [startBox, endBox].filter((box) => box !== undefined);

  let best: { cost: number; elbow: Elbow } | undefined;
  for (const first of starts) {
    for (const last of ends) {
      if (distance(first.tip, last.tip) === 0 && ends.length > 1) continue;
      const stubs = distance(first.tip, first.clear) + distance(last.tip, last.clear);
      for (const { legs, rail } of legsBetween(first.clear, last.clear, boxes, clearance, middle)) {
        // Most are too long to win, whatever else they cost.
        if (best && lengthOf(legs) + stubs + 2 * Cost.corner >= best.cost) continue;
        const points = withoutStraightJoints([first.tip, ...legs, last.tip]);
        const cost = costOf(points, legs, boxes) + (rail ? 0 : Cost.offMiddle);
        if (best && cost >= best.cost - 1e-6) continue;
        const beside = {
          start: startBox && { box: startBox, heading: first.heading },
          end: endBox && { box: endBox, heading: last.heading },
        };
        best = { cost, elbow: { points, beside, rail: points.length > 3 ? rail : undefined } };
      }
    }
  }
  return best?.elbow ?? { points: [start.aim, end.aim], beside: { start: undefined, end: undefined } };
}

function exitsOf(
  terminal: Terminal,
  box: Rect | undefined,
  facing: Point | undefined,
  clearance: number,
): Exit[] {
  const { aim, target, isAnchored, beside, gap } = terminal;
  const chosen = beside
    ? least(HEADINGS, (heading) => -dot(heading, beside.heading))
    : box && isAnchored
      ? least(HEADINGS, (heading) => depthOf(box, aim, heading))
      : facing;
  return (chosen ? [chosen] : HEADINGS).map((heading) => {
    const ahead = (length: number): Point => add(aim, multiply(heading, length));
    const depth = box ? depthOf(box, aim, heading) : 0;
    const edge =
      box && target ? (crossingsOf([aim, ahead(depth + 1)], target.outline.points).at(-1) ?? 0) : 0;
    return { tip: ahead(edge + gap), heading, clear: ahead(Math.max(edge + gap, depth + clearance)) };
  });
}

/** Three legs each: along one axis, across on a line that runs between or round the boxes, and along again. */
function legsBetween(
  from: Point,
  to: Point,
  boxes: readonly Rect[],
  clearance: number,
  middle: number,
): { legs: Point[]; rail: Elbow['rail'] }[] {
  return (['x', 'y'] as const).flatMap((axis) => {
    const size = axis === 'x' ? 'width' : 'height';
    const edges = boxes
      .map((box) => padRect(box, clearance))
      .flatMap((box) => [box[axis], box[axis] + box[size]]);
    const lines = [from[axis] + (to[axis] - from[axis]) * middle, from[axis], to[axis], ...edges];
    return lines.map((line, i) => {
      const turns = [
        { ...from, [axis]: line },
        { ...to, [axis]: line },
      ];
      const grip = lerp(turns[0]!, turns[1]!, 0.5);
      return {
        legs: [from, ...turns, to],
        rail: i === 0 && from[axis] !== to[axis] ? { axis, from: from[axis], to: to[axis], grip } : undefined,
      };
    });
  });
}

function costOf(points: readonly Point[], legs: readonly Point[], boxes: readonly Rect[]): number {
  let cost = lengthOf(points) + Cost.corner * points.length;
  for (let i = 2; i < points.length; i++)
    if (orientation(points[i - 2]!, points[i - 1]!, points[i]!) === 0) cost += Cost.reversal;
  for (const box of boxes)
    if (legs.some((to, i) => i > 0 && segmentMeetsRect(box, legs[i - 1]!.x, legs[i - 1]!.y, to.x, to.y)))
      cost += Cost.throughShape;
  return cost;
}

function withoutStraightJoints(points: readonly Point[]): Point[] {
  const kept = [points[0]!];
  for (const point of points.slice(1)) {
    const [before, last] = [kept.at(-2), kept.at(-1)!];
    if (distance(point, last) < 1e-6) continue;
    if (before && dot(subtract(last, before), subtract(point, last)) > 1e-9) kept.pop();
    kept.push(point);
  }
  return kept.length > 1 ? kept : [points[0]!, points[0]!];
}
