import { centredRoom, defineClosedShape, fillingBox } from '../shared/closed-shape';

export const rectangle = defineClosedShape({
  name: 'rectangle',
  labelRoom: centredRoom(0.9, 0.9),
  outline: fillingBox('box'),
});
