import { defineElement } from '@warpboard/editor';
import { translucent, visibleColor } from '@warpboard/renderer';
import { fitPoints, pointsOf, pointsSchema, resizePoints, type PointProps } from '../shared/point-list';
import { inkFields, propsSchema, type InkProps } from '../shared/style';

/** Whatever its colour, words show through it. */
const INK_OPACITY = 0.38;
const YELLOW = '#ffd400';

export const highlighter = defineElement<InkProps & PointProps>({
  name: 'highlighter',
  schema: propsSchema({ points: pointsSchema, ...inkFields }),
  defaults: { points: [], stroke: YELLOW, strokeWidth: 20 },
  hasOwnStyle: true,
  styleChoices: {
    stroke: { Yellow: YELLOW, Orange: '#ff8c1a', Green: '#2fe05a', Blue: '#1ab2ff', Pink: '#ff4da6' },
    strokeWidth: { Thin: 12, Medium: 20, Bold: 32, 'Extra bold': 48 },
  },
  draw(element) {
    const { stroke, strokeWidth } = element.props;
    const color = visibleColor(stroke) && translucent(stroke, INK_OPACITY);
    return [{ kind: 'path', points: pointsOf(element), smooth: true, stroke: color, strokeWidth }];
  },
  resize: resizePoints,
  fit: fitPoints,
});
