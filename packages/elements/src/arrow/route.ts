import type { DrawContext, Element } from '@warpboard/editor';
import { distance, lengthOf, lerp, pointAlong, type Point } from '@warpboard/editor-utils';
import { arcBetween } from './arc';
import { elbowBetween, type Elbow } from './elbow';
import { headSize } from './heads';
import { isLoop, type ArrowProps } from './props';
import { terminalsOf, type Terminals } from './terminal';
import { flowBetween, lineThrough } from './waypoints';

/** How far an elbow keeps from the shapes that it joins, besides the room for a head. */
const CLEARANCE = 17;
const CORNER = { radius: 10, steps: 8 };

/** The way that an arrow runs, in its own space. */
export interface Route {
  readonly terminals: Terminals;
  /** From tip to tip. */
  readonly points: readonly Point[];
  readonly middle: Point;
  readonly elbow: Elbow | undefined;
}

export function routeOf(element: Element<ArrowProps>, context: DrawContext): Route {
  const { route, bend, middle, strokeWidth, via, flowing } = element.props;
  const terminals = terminalsOf(element, context);
  const along = (points: readonly Point[], elbow?: Elbow): Route => ({
    terminals,
    points,
    middle: pointAlong(points, lengthOf(points) / 2),
    elbow,
  });
  if (via?.length) {
    const line = lineThrough(terminals, via, route);
    return along(route === 'elbow' ? rounded(line) : line);
  }
  if (flowing && route === 'curved') return along(flowBetween(terminals));
  // Only an elbow can leave a shape and come back to it.
  if (route !== 'elbow' && (!isLoop(element.props) || terminals.start.isExact))
    return along(arcBetween(terminals, route === 'curved' ? bend : 0));
  const elbow = elbowBetween(terminals, middle, CLEARANCE + headSize(strokeWidth));
  return along(rounded(elbow.points), elbow);
}

function rounded(corners: readonly Point[]): Point[] {
  return corners.flatMap((corner, i) => {
    const [before, after] = [corners[i - 1], corners[i + 1]];
    if (!before || !after) return corner;
    const radius = Math.min(CORNER.radius, distance(before, corner) / 2, distance(corner, after) / 2);
    const [from, to] = [pointAlong([corner, before], radius), pointAlong([corner, after], radius)];
    return Array.from({ length: CORNER.steps + 1 }, (_, step) => {
      const t = step / CORNER.steps;
      return lerp(lerp(from, corner, t), lerp(corner, to, t), t);
    });
  });
}
