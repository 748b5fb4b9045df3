import { defineClosedShape, fillingBox } from '../shared/closed-shape';

export const rectangle = defineClosedShape({
  name: 'rectangle',
  labelShare: 0.9,
  outline: fillingBox('box'),
});
