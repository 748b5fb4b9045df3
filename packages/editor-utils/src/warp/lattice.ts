import { add, multiply, type Point } from '../vector';
import type { Surface } from './quad';
import { spline } from './spline';

/** Control points that a smooth surface passes through. */
export interface Lattice {
  /** Where on the flat picture each column lies, rising. */
  readonly us: readonly number[];
  readonly vs: readonly number[];
  /** Row by row. */
  readonly points: readonly Point[];
}

export const evenKnots = (count: number): number[] =>
  Array.from({ length: count }, (_, i) => i / (count - 1));

export function sampleLattice(us: readonly number[], vs: readonly number[], surface: Surface): Lattice {
  return { us, vs, points: vs.flatMap((v) => us.map((u) => surface(u, v))) };
}

function curveThrough(knots: readonly number[], points: readonly Point[]): (t: number) => Point {
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    spline(
      knots,
      points.map((point) => point[axis]),
    ),
  );
  return (t) => ({ x: x!(t), y: y!(t) });
}

/** Quickest when sampled row by row. */
export function latticeSurface({ us, vs, points }: Lattice): Surface {
  const columns = us.map((_, column) =>
    curveThrough(
      vs,
      vs.map((_v, row) => points[row * us.length + column]!),
    ),
  );
  let row: { v: number; at: (u: number) => Point } | undefined;
  return (u, v) => {
    if (row?.v !== v) {
      const crossings = columns.map((column) => column(v));
      row = { v, at: curveThrough(us, crossings) };
    }
    return row.at(u);
  };
}

/** Adding columns or rows leaves the surface exactly as it was; removing them takes the most crowded first. */
export function resizeLattice(lattice: Lattice, columns: number, rows: number): Lattice {
  return sampleLattice(
    withKnotCount(lattice.us, columns),
    withKnotCount(lattice.vs, rows),
    latticeSurface(lattice),
  );
}

function withKnotCount(given: readonly number[], count: number): number[] {
  const knots = [...given];
  const spans = (step: number): number[] => knots.slice(step).map((knot, i) => knot - knots[i]!);
  // Of equal spans the most central is taken, so that the lattice stays as symmetrical as it can.
  const pick = (sizes: number[]): number => {
    const scores = sizes.map((size, i) => size - 1e-9 * Math.abs(i - (sizes.length - 1) / 2));
    return scores.indexOf(Math.max(...scores));
  };
  while (knots.length < count) {
    const widest = pick(spans(1));
    knots.splice(widest + 1, 0, (knots[widest]! + knots[widest + 1]!) / 2);
  }
  while (knots.length > count) knots.splice(pick(spans(2).map((span) => -span)) + 1, 1);
  return knots;
}

/** The least movement of the control points that carries the surface at (u, v) along by `shift`. */
export function pullLattice({ us, vs, points }: Lattice, u: number, v: number, shift: Point): Point[] {
  const influences = (knots: readonly number[], t: number): number[] =>
    knots.map((knot) =>
      spline(
        knots,
        knots.map((other) => Number(other === knot)),
      )(t),
    );
  const across = influences(us, u);
  const weights = influences(vs, v).flatMap((down) => across.map((weight) => weight * down));
  const total = weights.reduce((sum, weight) => sum + weight * weight, 0);
  return points.map((point, i) => add(point, multiply(shift, weights[i]! / total)));
}
