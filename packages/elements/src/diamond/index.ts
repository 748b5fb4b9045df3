import { defineClosedShape } from '../shared/closed-shape';

export const diamond = defineClosedShape({
  name: 'diamond',
  labelShare: 0.55,
  outline: ({ width, height }, paint) => ({
    kind: 'path',
    points: [width / 2, 0, width, height / 2, width / 2, height, 0, height / 2],
    closed: true,
    ...paint,
  }),
});
