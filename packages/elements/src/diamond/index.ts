import { centredRoom, defineClosedShape, polygon } from '../shared/closed-shape';

export const diamond = defineClosedShape({
  name: 'diamond',
  labelRoom: centredRoom(0.55, 0.45),
  outline: polygon(({ width, height }) => [
    width / 2,
    0,
    width,
    height / 2,
    width / 2,
    height,
    0,
    height / 2,
  ]),
});
