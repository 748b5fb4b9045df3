import { defineElement } from '@warpboard/editor';
import * as z from 'zod/mini';
import { curveControls } from '../shared/curve';
import { fitPoints, pointsOf, pointsSchema, resizePoints, type PointProps } from '../shared/point-list';
import { paintOf, propsSchema, strokeDefaults, strokeFields, type StrokeProps } from '../shared/style';

interface LineProps extends StrokeProps, PointProps {
  readonly curved?: boolean | undefined;
}

export const line = defineElement<LineProps>({
  name: 'line',
  schema: propsSchema({ points: pointsSchema, curved: z.boolean(), ...strokeFields }),
  defaults: { points: [], ...strokeDefaults },
  draw(element) {
    const points = pointsOf(element);
    return [
      {
        kind: 'path',
        points,
        ...(element.props.curved && { controls: curveControls(points) }),
        ...paintOf(element.props),
      },
    ];
  },
  hasEditablePoints: true,
  resize: resizePoints,
  fit: fitPoints,
});
