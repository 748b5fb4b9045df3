import type { DrawContext, Element } from '@warpboard/editor';
import {
  clamp,
  crossingsOf,
  lengthOf,
  padRect,
  pointAlong,
  polygonContains,
  rectCorners,
  sliceLine,
  toFlat,
  type Point,
} from '@warpboard/editor-utils';
import type { Contour, Drawing, Primitive } from '@warpboard/renderer';
import { labelAt, labelColorOf, type Label } from '../shared/label';
import { paintOf } from '../shared/style';
import { headAt, headSize } from './heads';
import type { ArrowProps } from './props';
import { routeOf, type Route } from './route';

/** In ems. */
const LABEL = { least: 6, most: 14, margin: 0.25 };

export function labelOn({ points, middle }: Route, props: ArrowProps, context: DrawContext): Label {
  const span = Math.abs(points.at(-1)!.x - points[0]!.x);
  const width = clamp(span - 3 * props.fontSize, LABEL.least * props.fontSize, LABEL.most * props.fontSize);
  const { labelPosition, labelWidth = width } = props;
  const centre = labelPosition === undefined ? middle : pointAlong(points, lengthOf(points) * labelPosition);
  return labelAt(centre, labelWidth, props, labelColorOf(props), context);
}

export function drawArrow(element: Element<ArrowProps>, context: DrawContext): Drawing {
  const { props } = element;
  const route = routeOf(element, context);
  const { points } = route;
  const paint = paintOf(props);
  const length = lengthOf(points);
  const size = Math.min(props.headSize ?? headSize(props.strokeWidth), length / 2.5);
  const heads = [
    headAt(props.startHead, pointAlong(points, size * 0.7), points[0]!, size),
    headAt(props.endHead, pointAlong(points, length - size * 0.7), points.at(-1)!, size),
  ];
  const label = props.text.length > 0 ? labelOn(route, props, context).primitive : undefined;
  const [from, to] = [heads[0]?.covers ?? 0, length - (heads[1]?.covers ?? 0)];
  const hole = label && holeIn(points, toFlat(rectCorners(padRect(label, LABEL.margin * props.fontSize))));
  const spans = hole
    ? ([
        [from, hole[0]],
        [hole[1], to],
      ] as const)
    : ([[from, to]] as const);
  const smooth = !route.elbow && (!props.via?.length || props.route === 'curved');
  const [shaft, ...rest] = spans
    .filter(([start, end]) => start <= end)
    .map(([start, end]): Contour => ({ points: toFlat(sliceLine(points, start, end)), smooth }));
  const branches = heads.flatMap((head) => (head ? { points: head.points, closed: head.closed } : []));
  // Heads are branches of the shaft, so that where they overlap it a translucent arrow is painted once.
  const last = rest[0] ?? shaft ?? { points: toFlat([points.at(-1)!]) };
  const ink: Primitive = { kind: 'path', ...last, branches, ...paint };
  const isWhole = !hole && from === 0 && to === length;
  // The whole route is the arrow's outline, also where a label or a head is painted in its place.
  const drawing: Primitive[] = isWhole
    ? [ink]
    : [
        { kind: 'path', points: toFlat(points), smooth, strokeWidth: 0 },
        { ...ink, ornament: true },
      ];
  if (rest[0]) drawing.push({ kind: 'path', ...shaft!, ...paint, ornament: true });
  return label ? [...drawing, label] : drawing;
}

/** The stretch of a line that lies under a label on its middle. */
function holeIn(line: readonly Point[], label: readonly number[]): readonly [number, number] {
  const crossings = crossingsOf(line, label);
  return [
    polygonContains(label, line[0]!) ? -1 : (crossings[0] ?? -1),
    polygonContains(label, line.at(-1)!) ? Infinity : (crossings.at(-1) ?? Infinity),
  ];
}
