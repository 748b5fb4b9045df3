import type { Editor, Handle, Mark } from '@warpboard/editor';
import { evenKnots, fromFlat, toFlat, type Grid, type Point } from '@warpboard/editor-utils';
import { controlPointsOf, type PictureShape, type Warp } from '@warpboard/elements';
import { shownPicture } from '../picture/selected-picture';

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const CURVE_POINTS = 33;

function nameOf(warp: Warp, index: number): string {
  if (warp.mode === 'mesh') return `point-${Math.floor(index / warp.us.length)}-${index % warp.us.length}`;
  return warp.mode === 'puppet' ? `pin-${index}` : CORNERS[index]!;
}

/** One for each of the warp's control points, in their order. */
export function warpHandles(editor: Editor): Handle[] {
  const { shape, toScreen } = shownPicture(editor);
  return controlPointsOf(shape.warp).map((point, i) => ({
    name: nameOf(shape.warp, i),
    ...toScreen(shape.fromWarp(point)),
  }));
}

/** The triangles' edges on request, and otherwise the lines of any lattice. */
export function guideMarks(editor: Editor, showsTriangles: boolean): Mark[] {
  const { shape, toScreen } = shownPicture(editor);
  const lines = showsTriangles ? triangleEdges(shape.wireframe) : latticeLines(shape);
  return lines.map((line) => ({ style: 'wire', closed: false, points: toFlat(line.map(toScreen)) }));
}

function latticeLines({ warp, at }: PictureShape): Point[][] {
  if (warp.mode !== 'mesh') return [];
  const along = (knots: readonly number[]): number[] => {
    const [first, last] = [Math.min(0, knots[0]!), Math.max(1, knots.at(-1)!)];
    return [
      ...evenKnots(Math.max(2, CURVE_POINTS - knots.length)).map((t) => first + t * (last - first)),
      ...knots,
    ].sort((a, b) => a - b);
  };
  const rows = warp.vs.map((v) => along(warp.us).map((u) => at(u, v)));
  // Sampled row by row, which is far quicker, and then read down the columns.
  const crossings = along(warp.vs).map((v) => warp.us.map((u) => at(u, v)));
  return [...rows, ...warp.us.map((_, column) => crossings.map((row) => row[column]!))];
}

function triangleEdges({ columns, rows, points }: Grid): Point[][] {
  const vertices = fromFlat(points);
  const run = (column: number, row: number, right: number, down: number): Point[] => {
    const line: Point[] = [];
    for (let c = column, r = row; c >= 0 && c <= columns && r <= rows; c += right, r += down)
      line.push(vertices[r * (columns + 1) + c]!);
    return line;
  };
  const lines: Point[][] = [];
  for (let row = 0; row <= rows; row++) lines.push(run(0, row, 1, 0), run(columns, row, -1, 1));
  for (let column = 0; column <= columns; column++)
    lines.push(run(column, 0, 0, 1), run(column - 1, 0, -1, 1));
  return lines;
}
