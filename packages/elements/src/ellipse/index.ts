import { defineClosedShape } from '../shared/closed-shape';

export const ellipse = defineClosedShape({
  name: 'ellipse',
  labelShare: 0.7,
  outline: ({ width, height }, { fill, stroke, strokeWidth }) => ({
    kind: 'ellipse',
    x: 0,
    y: 0,
    width,
    height,
    fill,
    stroke,
    strokeWidth,
  }),
});
