import { defineElement } from '@warpboard/editor';
import { fitPoints, pointsOf, pointsSchema, resizePoints, type PointProps } from '../shared/point-list';
import { paintOf, propsSchema, strokeDefaults, strokeFields, type StrokeProps } from '../shared/style';

export const line = defineElement<StrokeProps & PointProps>({
  name: 'line',
  schema: propsSchema({ points: pointsSchema, ...strokeFields }),
  defaults: { points: [], ...strokeDefaults },
  draw: (element) => [{ kind: 'path', points: pointsOf(element), ...paintOf(element.props) }],
  hasEditablePoints: true,
  resize: resizePoints,
  fit: fitPoints,
});
