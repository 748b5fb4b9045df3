import { centredRoom, defineClosedShape, polygon } from '../shared/closed-shape';

export const triangle = defineClosedShape({
  name: 'triangle',
  lopsided: ['y'],
  labelRoom: centredRoom(0.48, 0.44, 0.73),
  outline: polygon(({ width, height }) => [width / 2, 0, width, height, 0, height]),
});
