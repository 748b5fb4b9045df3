import { centredRoom, defineClosedShape } from '../shared/closed-shape';
import { cornerRadius, traceRoundedCorners } from '../shared/rounded-corners';

export const roundedBox = defineClosedShape({
  name: 'rounded-box',
  labelRoom: centredRoom(0.86, 0.88),
  outline: (size, paint) => ({
    kind: 'path',
    ...traceRoundedCorners(size, cornerRadius(size)).close(),
    ...paint,
  }),
});
