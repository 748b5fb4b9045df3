import type { Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { fractionsIn, lengthOf, Matrix, pointAlong, toFlat, type Point } from '@warpboard/editor-utils';
import { isBound, routeOf, type ArrowProps, type End, type Head } from '@warpboard/elements';
import {
  outlineOf,
  type Contour,
  type Paint,
  type PathPrimitive,
  type ShapePrimitive,
} from '@warpboard/renderer';
import { ARROWHEADS } from '../../import/excalidraw/tables';
import type { Item } from '../page';
import { paintFields, pointFields, rounded, type Fields } from './fields';

const CURVE_TOLERANCE = 0.2;
/** Excalidraw draws a freehand stroke at half pressure about this many times its nominal width. */
const FREEHAND_WIDTH = 5.5;
const DOT_LENGTH = 0.1;
const BINDING_GAP = 4;
const CURVE_KNOTS = 7;
const LOOSE = { startBinding: null, endBinding: null, startArrowhead: null, endArrowhead: null };

/** Excalidraw lacks two of our heads, and a triangle is nearest to them. */
const headOf = (head: Head): string | null =>
  head === 'none'
    ? null
    : (Object.keys(ARROWHEADS).find((theirs) => ARROWHEADS[theirs] === head) ?? 'triangle_outline');

/** The few points through which Excalidraw draws the same route. */
function knotsOf(
  { points, middle, elbow }: ReturnType<typeof routeOf>,
  { route, via, flowing }: ArrowProps,
): readonly Point[] {
  const [first, last] = [points[0]!, points.at(-1)!];
  if (elbow || points.length === 2) return elbow?.points ?? points;
  if (via?.length) return route === 'curved' ? [first, ...via, last] : points;
  if (!flowing) return [first, middle, last];
  const step = lengthOf(points) / (CURVE_KNOTS - 1);
  return Array.from({ length: CURVE_KNOTS }, (_, i) => pointAlong(points, i * step));
}

/** A line or a polygon keeps its own points, so that it is as easy to edit there. */
export function knottedFields(path: PathPrimitive, matrix: Matrix): Fields {
  return {
    ...lineFields({ ...path, controls: undefined }, matrix)[0],
    roundness: path.controls ? { type: 2 } : null,
  };
}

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
  const points = matrix.applyToFlat<number[]>(path.points, []);
  // Excalidraw drops a stroke of one point.
  if (points.length === 2) points.push(points[0]! + DOT_LENGTH, points[1]!);
  return {
    type: 'freedraw',
    ...paintFields(path, matrix.meanScale / FREEHAND_WIDTH),
    ...pointFields(points),
    pressures: Array.from({ length: points.length / 2 }, (_, i) => pressures[i] ?? 0.5),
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
  const route = routeOf(element, types.contextOf(record));
  const isCurved = props.route === 'curved' && !route.elbow;
  const knots = knotsOf(route, props).map((point) => matrix.apply(point));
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

  const paint = drawing.findLast((primitive) => primitive.kind === 'path') as Paint;
  return {
    type: 'arrow',
    ...paintFields(paint, matrix.meanScale),
    ...pointFields(toFlat(knots)),
    roundness: isCurved ? { type: 2 } : null,
    elbowed: !!route.elbow && Math.abs(matrix.a * matrix.b) < 1e-9,
    startBinding: bindingOf(props.start, knots[0]!),
    endBinding: bindingOf(props.end, knots.at(-1)!),
    startArrowhead: headOf(props.startHead),
    endArrowhead: headOf(props.endHead),
  };
}
