import { distance, type Point } from '../vector';
import { forEachTriangle, type Grid } from './grid';
import type { Surface } from './quad';
import { mapTriangle, pointByWeights, triangleMap, weightsOf } from './triangle';

const ON_EDGE = -1e-9;

/** The place on the flat picture, as fractions x and y, that shows at a point: the topmost, in a fold. */
export function locateOnGrid(grid: Grid, point: Point): Point | undefined {
  const { columns, rows, points, depths } = grid;
  let found: Point | undefined;
  forEachTriangle(grid, (...corners) => {
    const shown = mapTriangle(corners, (i) => ({ x: points[2 * i]!, y: points[2 * i + 1]! }));
    const weights = weightsOf(shown, point);
    if (!weights || Math.min(...weights) < ON_EDGE) return;
    const [a = 0, b = 0, c = 0] = corners.map((i, k) => weights[k]! / (depths?.[i] ?? 1));
    const flat = mapTriangle(corners, (i) => ({
      x: (i % (columns + 1)) / columns,
      y: Math.floor(i / (columns + 1)) / rows,
    }));
    found = pointByWeights(flat, [a / (a + b + c), b / (a + b + c), c / (a + b + c)]);
  });
  return found;
}

const STEP = 1e-5;
const MAX_STRIDE = 0.25;
const MAX_STEPS = 40;

/** Walks from `start` to the place that shows nearest the point. It may lie beyond the picture's edge. */
export function locateOnSurface(surface: Surface, point: Point, start: Point): Point {
  const at = ({ x, y }: Point): Point => surface(x, y);
  let place = start;
  for (let step = 0, stride = MAX_STRIDE; step < MAX_STEPS; step++) {
    const near = [place, { x: place.x + STEP, y: place.y }, { x: place.x, y: place.y + STEP }] as const;
    const aim = triangleMap(mapTriangle(near, at), near)?.apply(point);
    if (!aim || distance(aim, place) < 1e-12) break;
    const share = Math.min(1, stride / distance(aim, place));
    const next = { x: place.x + (aim.x - place.x) * share, y: place.y + (aim.y - place.y) * share };
    if (distance(at(next), point) < distance(at(place), point)) [place, stride] = [next, stride * 1.5];
    else stride = distance(next, place) / 2;
  }
  return place;
}
