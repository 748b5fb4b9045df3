import { centredRoom, defineClosedShape, fillingBox } from '../shared/closed-shape';

export const ellipse = defineClosedShape({
  name: 'ellipse',
  labelRoom: centredRoom(0.7, 0.7),
  outline: fillingBox('ellipse'),
});
