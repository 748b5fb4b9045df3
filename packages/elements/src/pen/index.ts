import { defineElement } from '@warpboard/editor';
import * as z from 'zod/mini';
import { fitPoints, pointsOf, pointsSchema, resizePoints, type PointProps } from '../shared/point-list';
import { paintOf, propsSchema, inkDefaults, inkFields, type InkProps } from '../shared/style';

interface PenProps extends InkProps, PointProps {
  /** From 0 to 1, one per point. With none, the stroke is even. */
  readonly pressures: readonly number[];
}

/** Half pressure gives the nominal width. */
const widthAt = (pressure: number): number => 0.25 + pressure * (1 + pressure);

export const pen = defineElement<PenProps>({
  name: 'pen',
  schema: propsSchema({
    points: pointsSchema,
    pressures: z.array(z.number().check(z.gte(0), z.lte(1))),
    ...inkFields,
  }),
  defaults: { points: [], pressures: [], ...inkDefaults },
  draw(element) {
    const { pressures } = element.props;
    const widths = pressures.length > 0 ? pressures.map(widthAt) : undefined;
    return [{ kind: 'path', points: pointsOf(element), smooth: true, widths, ...paintOf(element.props) }];
  },
  resize: resizePoints,
  fit: fitPoints,
  isFreehand: true,
});
