import {
  clamp,
  distance,
  dot,
  norm,
  rectCentre,
  someSegment,
  type Matrix,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import type { Contour, ShapePrimitive } from '../drawing';
import { flatten, partOf, pointOn, straightControls, type Cubic } from '../geometry/cubic';
import { controlsOf } from '../geometry/outline';
import { Tracer } from '../geometry/tracer';

/** Each curve is measured in this many steps. */
const STEPS = 8;
/** A turn of more than about 25 degrees is a corner. */
const CORNER_COSINE = 0.9;

/** A stretch of an outline from one corner to the next, measured along its length. */
export class Side {
  private readonly distances = [0];

  constructor(
    readonly cubics: readonly Cubic[],
    /** Whether it is where an open path begins, and where one ends. */
    readonly isFirst: boolean,
    readonly isLast: boolean,
  ) {
    for (const cubic of cubics) {
      for (let step = 0; step < STEPS; step++)
        this.distances.push(
          this.length + distance(pointOn(cubic, step / STEPS), pointOn(cubic, (step + 1) / STEPS)),
        );
    }
  }

  get length(): number {
    return this.distances.at(-1)!;
  }

  /** How far along the side one of its curves begins. */
  startOf(index: number): number {
    return this.distances[index * STEPS]!;
  }

  pointAt(along: number): Point {
    const place = this.placeAt(along);
    const index = Math.min(Math.floor(place), this.cubics.length - 1);
    return pointOn(this.cubics[index]!, place - index);
  }

  /** The part between two distances along it, after `matrix`, as straight segments. */
  trace(from: number, to: number, matrix: Matrix, tolerance: number, within: Rect): number[] {
    const { x, y } = matrix.apply(this.pointAt(from));
    const line = [x, y];
    const [start, end] = [this.placeAt(from), this.placeAt(to)];
    for (let i = Math.floor(start); i < end && start < end; i++) {
      const part = partOf(this.cubics[i]!, Math.max(0, start - i), Math.min(1, end - i));
      flatten(matrix.applyToFlat(part, part), line, tolerance, within);
    }
    return line;
  }

  /** The number of a curve, plus the parameter on it. */
  private placeAt(along: number): number {
    const { distances } = this;
    let [low, high] = [0, distances.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle]! <= along) low = middle;
      else high = middle;
    }
    return (low + clamp((along - distances[low]!) / (distances[high]! - distances[low]! || 1), 0, 1)) / STEPS;
  }
}

export function contourOf(shape: ShapePrimitive): Contour {
  if (shape.kind === 'path') return shape;
  const { x, y, width, height } = shape;
  if (shape.kind === 'box')
    return { points: [x, y, x + width, y, x + width, y + height, x, y + height], closed: true };
  return new Tracer().arc(rectCentre(shape), width / 2, height / 2, -0.75 * Math.PI, 1.25 * Math.PI).close();
}

/** None for a contour that has no length. */
export function sidesOf(contour: Contour): Side[] {
  const { points, closed = false } = contour;
  const controls = controlsOf(contour);
  const runs: Cubic[][] = [];
  someSegment(points, closed, (x1, y1, x2, y2, i) => {
    if (x1 === x2 && y1 === y2) return false;
    const cubic = [
      x1,
      y1,
      ...(controls?.slice(4 * i, 4 * i + 4) ?? straightControls(x1, y1, x2, y2)),
      x2,
      y2,
    ];
    const run = runs.at(-1);
    if (run && !isCorner(run.at(-1)!, cubic)) run.push(cubic);
    else runs.push([cubic]);
    return false;
  });
  if (closed && runs.length > 1 && !isCorner(runs.at(-1)!.at(-1)!, runs[0]![0]!))
    runs[0] = runs.pop()!.concat(runs[0]!);
  return runs.map((run, i) => new Side(run, !closed && i === 0, !closed && i === runs.length - 1));
}

function isCorner(before: Cubic, after: Cubic): boolean {
  const arriving = { x: before[6]! - before[4]!, y: before[7]! - before[5]! };
  const leaving = { x: after[2]! - after[0]!, y: after[3]! - after[1]! };
  return dot(arriving, leaving) < CORNER_COSINE * norm(arriving.x, arriving.y) * norm(leaving.x, leaving.y);
}
