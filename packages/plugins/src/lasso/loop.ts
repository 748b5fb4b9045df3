import { clipToConvex, cross, subtract, toFlat, type Point } from '@warpboard/editor-utils';
import {
  bodyOf,
  maskOf,
  outlineOf,
  searchAlong,
  viewMeetsCapsule,
  type Scene,
  type ViewModel,
} from '@warpboard/renderer';

const CURVE_PIXELS = 0.25;
const SLICE_PIXELS = 12;

/** How an element stands to the loop. */
interface Standing {
  /** A point of its outline. Unless the loop cuts it, it is inside if this is. */
  readonly sample: Point | undefined;
  winding: number;
  /** By the drawn part of the loop, and so for good. */
  isCut: boolean;
  isCaught: boolean;
}

/**
 * A hand-drawn loop, closed by a straight line. Each new point adds or takes away one triangle, so
 * only the elements in that triangle are looked at.
 */
export class Loop {
  readonly points: Point[];
  private readonly standings = new Map<ViewModel, Standing>();

  constructor(
    private readonly scene: Scene,
    private readonly start: Point,
  ) {
    this.points = [start];
  }

  /** Tells `changed` of each element that is newly caught or let go. `pixel` is in world units. */
  extend(to: Point, pixel: number, changed: (view: ViewModel, isCaught: boolean) => void): void {
    const { start } = this;
    const last = this.points.at(-1)!;
    this.points.push(to);
    const tolerance = CURVE_PIXELS * pixel;
    const cuts = (view: ViewModel, from: Point): boolean =>
      viewMeetsCapsule(view, { from, to, radius: 0 }, 'outline', tolerance);

    for (const view of searchAlong(this.scene, toFlat([start, last, to]), tolerance, SLICE_PIXELS * pixel)) {
      if (view.locked) continue;
      const standing = this.standingOf(view, tolerance);
      const { sample } = standing;
      if (standing.isCut || !sample) continue;
      standing.winding +=
        crossing(start, last, sample) + crossing(last, to, sample) + crossing(to, start, sample);
      standing.isCut = cuts(view, last);
      const isInside = standing.winding !== 0;
      const isCaught = isHolder(view)
        ? isInside && !standing.isCut && !cuts(view, start)
        : isInside || standing.isCut || cuts(view, start);
      if (isCaught !== standing.isCaught) changed(view, (standing.isCaught = isCaught));
    }
  }

  private standingOf(view: ViewModel, tolerance: number): Standing {
    let standing = this.standings.get(view);
    if (!standing) {
      standing = { sample: shownPointOf(view, tolerance), winding: 0, isCut: false, isCaught: false };
      this.standings.set(view, standing);
    }
    return standing;
  }
}

const isHolder = (view: ViewModel): boolean => view.drawing.some((primitive) => 'holds' in primitive);

function shownPointOf(view: ViewModel, tolerance: number): Point | undefined {
  const { points } = outlineOf(bodyOf(view.drawing)!, view.world, tolerance);
  const mask = view.parent && maskOf(view);
  const [x, y] = mask ? clipToConvex(points, mask) : points;
  return x === undefined ? undefined : { x, y: y! };
}

/** What an edge adds to the winding number of a point. The same edge backwards adds exactly the opposite. */
function crossing(from: Point, to: Point, point: Point): number {
  if (from.y > to.y) return -crossing(to, from, point);
  return from.y <= point.y && point.y < to.y && cross(subtract(to, from), subtract(point, from)) > 0 ? 1 : 0;
}
