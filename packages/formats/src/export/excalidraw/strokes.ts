import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { fractionsIn, Matrix, toFlat, type Point } from '@warpboard/editor-utils';
import { isBound, routeOf, type ArrowProps, type End } from '@warpboard/elements';
import {
  outlineOf,
  type Contour,
  type Paint,
  type PathPrimitive,
  type ShapePrimitive,
} from '@warpboard/renderer';
import type { Item } from '../page';
import { paintFields, pointFields, rounded, type Fields } from './fields';

const CURVE_TOLERANCE = 0.2;
/** Excalidraw draws a freehand stroke at half pressure about this many times its nominal width. */
const FREEHAND_WIDTH = 6;
const BINDING_GAP = 4;
const HEADS: Record<string, string | null> = { none: null, dot: 'circle' };
const LOOSE = { startBinding: null, endBinding: null, startArrowhead: null, endArrowhead: null };

/** Any shape as lines. One that ends where it began is filled. */
export function lineFields(shape: ShapePrimitive, matrix: Matrix): Fields[] {
  const branches = ((shape.kind === 'path' && shape.branches) || []).map(
    (branch: Contour): PathPrimitive => ({
      kind: 'path',
      ...branch,
      stroke: shape.stroke,
      strokeWidth: shape.strokeWidth,
      handDrawn: shape.handDrawn,
      fill: branch.closed ? shape.stroke : undefined,
    }),
  );
  return [shape, ...branches].map((part) => {
    const { points, closed } = outlineOf(part, matrix, CURVE_TOLERANCE);
    const ends = closed || points.length === 2 ? points.concat(points.slice(0, 2)) : points;
    return {
      type: 'line',
      ...paintFields(part, matrix.meanScale),
      ...pointFields(ends),
      ...LOOSE,
      polygon: closed,
    };
  });
}

export function freehandFields(
  path: PathPrimitive,
  matrix: Matrix,
  pressures: readonly number[] = [],
): Fields {
  const count = path.points.length / 2;
  return {
    type: 'freedraw',
    ...paintFields(path, matrix.meanScale / FREEHAND_WIDTH),
    ...pointFields(matrix.applyToFlat<number[]>(path.points, [])),
    pressures: Array.from({ length: count }, (_, i) => pressures[i] ?? 0.5),
    simulatePressure: false,
  };
}

/** `bindable` has the elements of the file that an arrow can hold on to. */
export function arrowFields(
  { types }: Editor,
  { record, transform, drawing }: Item,
  bindable: ReadonlyMap<Id, Item>,
): Fields {
  const element = types.elementOf<ArrowProps>(record);
  const { props } = element;
  const matrix = Matrix.from(transform);
  const { points, middle, elbow } = routeOf(element, types.contextOf(record));
  const isCurved = !elbow && points.length > 2;
  const knots = (elbow?.points ?? (isCurved ? [points[0]!, middle, points.at(-1)!] : points)).map((point) =>
    matrix.apply(point),
  );
  const bindingOf = (end: End | undefined, tip: Point): Fields | null => {
    const target = isBound(end) && bindable.get(end.target);
    if (!target) return null;
    const { id, width, height } = target.record;
    const { x, y } = fractionsIn(
      { x: 0, y: 0, width, height },
      Matrix.from(target.transform).applyInverse(tip),
    );
    return { elementId: id, focus: 0, gap: BINDING_GAP, fixedPoint: [rounded(x), rounded(y)], mode: 'orbit' };
  };
  const headOf = (head: string): string | null => (head in HEADS ? HEADS[head]! : head);
  const paint = drawing.findLast((primitive) => primitive.kind === 'path') as Paint;
  return {
    type: 'arrow',
    ...paintFields(paint, matrix.meanScale),
    ...pointFields(toFlat(knots)),
    roundness: isCurved ? { type: 2 } : null,
    elbowed: !!elbow && Math.abs(matrix.a * matrix.b) < 1e-9,
    startBinding: bindingOf(props.start, knots[0]!),
    endBinding: bindingOf(props.end, knots.at(-1)!),
    startArrowhead: headOf(props.startHead),
    endArrowhead: headOf(props.endHead),
  };
}
