import * as z from 'zod/mini';
import { centredRoom, defineClosedShape } from '../shared/closed-shape';
import { cornerRadius, traceRoundedCorners } from '../shared/rounded-corners';

export const roundedBox = defineClosedShape<{ readonly radius?: number | undefined }>({
  name: 'rounded-box',
  own: { fields: { radius: z.number().check(z.nonnegative()) }, defaults: {} },
  labelRoom: centredRoom(0.86, 0.88),
  outline: (size, paint) => ({
    kind: 'path',
    ...traceRoundedCorners(
      size,
      Math.min(size.props.radius ?? cornerRadius(size), size.width / 2, size.height / 2),
    ).close(),
    ...paint,
  }),
});
