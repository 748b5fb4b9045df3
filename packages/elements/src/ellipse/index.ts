import { defineClosedShape, fillingBox } from '../shared/closed-shape';

export const ellipse = defineClosedShape({
  name: 'ellipse',
  labelShare: 0.7,
  outline: fillingBox('ellipse'),
});
