import type { Surface } from './quad';

/** A picture's surface as columns x rows cells of two triangles each, evenly spaced on the flat picture. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Flat x, y pairs, row by row. */
  readonly points: readonly number[];
  /** Each point's homogeneous w, where the triangles are seen in perspective. */
  readonly depths?: readonly number[];
}

export function sampleGrid(
  columns: number,
  rows: number,
  surface: Surface,
  depth?: (u: number, v: number) => number,
): Grid {
  const points: number[] = [];
  const depths: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const { x, y } = surface(column / columns, row / rows);
      points.push(x, y);
      if (depth) depths.push(depth(column / columns, row / rows));
    }
  }
  return depth ? { columns, rows, points, depths } : { columns, rows, points };
}

/** Visits triangles by their points' indices, row by row: the order in which folds are painted. */
export function forEachTriangle(
  { columns, rows }: Pick<Grid, 'columns' | 'rows'>,
  visit: (a: number, b: number, c: number) => void,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const topLeft = row * (columns + 1) + column;
      const bottomLeft = topLeft + columns + 1;
      visit(topLeft, topLeft + 1, bottomLeft);
      visit(topLeft + 1, bottomLeft + 1, bottomLeft);
    }
  }
}

/** The grid's edge as flat x, y pairs, clockwise from the top-left. */
export function gridOutline({ columns, rows, points }: Grid): number[] {
  const outline: number[] = [];
  let index = 0;
  const walk = (steps: number, stride: number): void => {
    for (let i = 0; i < steps; i++, index += stride) outline.push(points[2 * index]!, points[2 * index + 1]!);
  };
  walk(columns, 1);
  walk(rows, columns + 1);
  walk(columns, -1);
  walk(rows, -columns - 1);
  return outline;
}
