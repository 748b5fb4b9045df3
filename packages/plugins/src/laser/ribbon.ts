import {
  add,
  angle,
  arcPoints,
  fromFlat,
  Matrix,
  polar,
  subtract,
  toFlat,
  type Point,
  type Polyline,
} from '@warpboard/editor-utils';
import { outlineOf } from '@warpboard/renderer';

const CURVE_PIXELS = 0.2;
const CAP_STEPS = 8;
/** At a sharper turn the sides would pinch, so the ribbon is broken there and both ends are rounded. */
const MAX_TURN = 0.6;

export interface Disc extends Point {
  readonly radius: number;
}

export const discOutline = ({ radius, ...centre }: Disc): Polyline =>
  toFlat(arcPoints(centre, radius, 0, 2 * Math.PI, 4 * CAP_STEPS));

/** Polygons that together cover a smooth band through two or more discs, in pixels. All wind the same way. */
export function ribbonThrough(knots: readonly Disc[]): Polyline[] {
  const { points, widths } = outlineOf(
    {
      kind: 'path',
      points: toFlat(knots),
      widths: knots.map(({ radius }) => radius),
      smooth: true,
      strokeWidth: 0,
    },
    Matrix.IDENTITY,
    CURVE_PIXELS,
  );
  const discs = fromFlat(points).map((point, i) => ({ ...point, radius: widths![i]! }));
  const runs: Disc[][] = [[]];
  for (const [i, disc] of discs.entries()) {
    runs.at(-1)!.push(disc);
    const [before, after] = [discs[i - 1], discs[i + 1]];
    if (before && after && Math.abs(angle(subtract(disc, before), subtract(after, disc))) > MAX_TURN)
      runs.push([disc]);
  }
  return runs.map(outlineOfRun);
}

function outlineOfRun(run: readonly Disc[]): Polyline {
  const normals = run.map((disc, i) => {
    const { x, y } = subtract(run[i + 1] ?? disc, run[i - 1] ?? disc);
    return Math.atan2(y, x) - Math.PI / 2;
  });
  const side = (sign: number): Point[] =>
    run.map((disc, i) => add(disc, polar(normals[i]!, sign * disc.radius)));
  const cap = (disc: Disc, from: number): Point[] =>
    arcPoints(disc, disc.radius, from, from + Math.PI, CAP_STEPS);
  return toFlat([
    ...side(1),
    ...cap(run.at(-1)!, normals.at(-1)!),
    ...side(-1).reverse(),
    ...cap(run[0]!, normals[0]! + Math.PI),
  ]);
}
