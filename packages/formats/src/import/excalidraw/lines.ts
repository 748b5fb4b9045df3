import {
  clamp,
  distance,
  fromFlat,
  lengthOf,
  rectAround,
  type Matrix,
  type Point,
} from '@warpboard/editor-utils';
import type { End, Head } from '@warpboard/elements';
import { visibleColor } from '@warpboard/renderer';
import { anchorOn, bodyThrough, boxRound, canBeTarget, LOOSE_END } from '../bodies';
import type { Draft, Body, Piece } from '../draft';
import { entryOf, listOf, numberOf, objectOf, pointOf, type Loose } from '../loose';
import { fillOf, isRound, matrixOf, strokeOf } from './style';
import { ARROWHEADS } from './tables';
import { labelColor, wordsOf } from './words';

/** A line whose ends are this near is a loop, and is filled. */
const LOOP_GAP = 8;
/** A freehand stroke's width over its `strokeWidth`: with real pressure, and at a usual speed without. */
const INK_WIDTH = { pressed: 5.5, simulated: 4.2 };
const HEAD_SIZE = { open: 20, other: 16 };

/** The first arrows had no points, and ran across their box. */
function pointsOf(element: Loose): { points: Point[]; matrix: Matrix } {
  const given = listOf(element.points).map(pointOf);
  const isStroke = element.type === 'freedraw' && given.length > 0;
  const points =
    given.length > 1 || isStroke ? given : [pointOf([0, 0]), pointOf([element.width, element.height])];
  return { points, matrix: matrixOf(element, rectAround(points)) };
}

const isFilledLoop = (element: Loose, points: readonly Point[]): boolean =>
  points.length > 2 &&
  distance(points[0]!, points.at(-1)!) <= LOOP_GAP &&
  (!!element.polygon || !!visibleColor(fillOf(element).fill));

/** Before `strokeSharpness`, every line was a curve. */
const isCurved = (element: Loose, points: readonly Point[]): boolean =>
  points.length > 2 &&
  (isRound(element) || (element.roundness === undefined && element.strokeSharpness === undefined));

export function lineBody(element: Loose): Body {
  const { points, matrix } = pointsOf(element);
  const props = { ...strokeOf(element), curved: isCurved(element, points) || undefined };
  return isFilledLoop(element, points)
    ? bodyThrough('polygon', points.slice(0, -1), matrix, { ...props, ...fillOf(element) })
    : bodyThrough('line', points, matrix, props);
}

export function freehandBody(element: Loose): Body {
  const { points, matrix } = pointsOf(element);
  const { stroke, strokeWidth } = strokeOf(element);
  const given = listOf(element.pressures);
  const isPressed = !element.simulatePressure && given.length === points.length;
  const ink = { stroke, strokeWidth: strokeWidth * (isPressed ? INK_WIDTH.pressed : INK_WIDTH.simulated) };
  if (isFilledLoop(element, points))
    return bodyThrough('polygon', points, matrix, { ...ink, ...fillOf(element) });
  return bodyThrough('pen', points, matrix, {
    ...ink,
    pressures: isPressed ? given.map((each) => clamp(numberOf(each, 0.5), 0, 1)) : [],
  });
}

/** A label is on the middle point, or halfway along the middle leg. */
function labelShare(points: readonly Point[]): number {
  const upTo = (index: number): number => lengthOf(points.slice(0, index + 1));
  const middle = (points.length - 1) / 2;
  return clamp((upTo(Math.floor(middle)) + upTo(Math.ceil(middle))) / 2 / lengthOf(points) || 0.5, 0, 1);
}

function headOf(draft: Draft, name: unknown): Head {
  const head = name ? entryOf(ARROWHEADS, name) : 'none';
  if (!head) draft.remarks.add('An unknown arrowhead became an open one.');
  return head ?? 'arrow';
}

/** Its tips stay just where they were drawn, whichever of the ways to describe a binding the file uses. */
export function arrowBody(
  draft: Draft,
  element: Loose,
  label: Loose | undefined,
  pieceOf: (id: unknown) => Piece | undefined,
): Body {
  const given = pointsOf(element);
  const { points: flat, ...box } = boxRound(given.points, given.matrix);
  const points = fromFlat(flat);
  const end = (binding: unknown, tip: Point): End => {
    const target = pieceOf(objectOf(binding).elementId);
    if (canBeTarget(target))
      return { target: target.id, anchor: anchorOn(target, box.matrix.apply(tip)), exact: true };
    if (binding && !target) draft.remarks.add(LOOSE_END);
    return tip;
  };
  const stroke = strokeOf(element);
  const startHead = headOf(draft, element.startArrowhead);
  const endHead = headOf(
    draft,
    element.endArrowhead === undefined && element.type === 'arrow' ? 'arrow' : element.endArrowhead,
  );
  const words = label && wordsOf(draft, label);
  const hasCorners = points.length > 2;
  const props = {
    ...stroke,
    start: end(element.startBinding, points[0]!),
    end: end(element.endBinding, points.at(-1)!),
    via: hasCorners ? points.slice(1, -1) : undefined,
    route: element.elbowed && hasCorners ? 'elbow' : isCurved(element, points) ? 'curved' : 'straight',
    startHead,
    endHead,
    headSize: Math.max(
      3 * stroke.strokeWidth,
      [startHead, endHead].includes('arrow') ? HEAD_SIZE.open : HEAD_SIZE.other,
    ),
    ...(words && {
      ...words.props,
      textColor: labelColor(label, stroke.stroke),
      labelWidth: Math.max(words.width, words.isWrapped ? 1 : 11 * words.props.fontSize),
      labelPosition: hasCorners ? labelShare(points) : undefined,
    }),
  };
  return { type: 'arrow', ...box, props };
}
