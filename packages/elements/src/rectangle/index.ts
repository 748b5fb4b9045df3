import { defineClosedShape } from '../shared/closed-shape';

export const rectangle = defineClosedShape({
  name: 'rectangle',
  labelShare: 0.9,
  outline: ({ width, height }, { fill, stroke, strokeWidth }) => ({
    kind: 'box',
    x: 0,
    y: 0,
    width,
    height,
    fill,
    stroke,
    strokeWidth,
  }),
});
