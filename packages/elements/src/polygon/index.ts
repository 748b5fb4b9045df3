import { defineElement, type ElementType } from '@warpboard/editor';
import * as z from 'zod/mini';
import { centredRoom, defineClosedShape } from '../shared/closed-shape';
import { curveControls } from '../shared/curve';
import { fitPoints, pointsOf, pointsSchema, resizePoints, type PointProps } from '../shared/point-list';
interface PolygonProps extends PointProps {
  /** It curves through its points, and keeps a corner only at the first. */
  readonly curved?: boolean | undefined;
}

const shape = defineClosedShape<PolygonProps>({
  name: 'polygon',
  own: { fields: { points: pointsSchema, curved: z.boolean() }, defaults: { points: [] } },
  labelRoom: centredRoom(0.7, 0.7),
  outline(element, paint) {
    const points = pointsOf(element);
    const controls = element.props.curved ? curveControls([...points, points[0]!, points[1]!]) : undefined;
    return { kind: 'path', points, controls, closed: true, ...paint };
  },
});

/** A closed line, which can have a fill and a label. */
export const polygon = defineElement<PolygonProps>({
  ...(shape as unknown as ElementType<PolygonProps>),
  hasEditablePoints: true,
  resize: resizePoints,
  fit: fitPoints,
  mirror({ width, height, props: { points } }, axis) {
    if (!axis) return {};
    const [parity, size] = axis === 'x' ? [0, width] : [1, height];
    return { points: points.map((value, i) => (i % 2 === parity ? size - value : value)) };
  },
});
