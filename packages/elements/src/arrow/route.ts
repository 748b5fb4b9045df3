import type { DrawContext, Element } from '@warpboard/editor';
import { distance, lengthOf, lerp, pointAlong, type Point } from '@warpboard/editor-utils';
import { arcBetween } from './arc';
import { elbowBetween, type Elbow } from './elbow';
import { headSize } from './heads';
import { isLoop, type ArrowProps } from './props';
import { terminalsOf, type Terminals } from './terminal';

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
  const { route, bend, middle, strokeWidth } = element.props;
  const terminals = terminalsOf(element, context);
  // Only an elbow can leave a shape and come back to it.
  const elbow =
    route === 'elbow' || isLoop(element.props)
      ? elbowBetween(terminals, middle, CLEARANCE + headSize(strokeWidth))
      : undefined;
  const points = elbow ? rounded(elbow.points) : arcBetween(terminals, route === 'curved' ? bend : 0);
  return { terminals, points, middle: pointAlong(points, lengthOf(points) / 2), elbow };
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
