import type { Size } from '@warpboard/editor-utils';
import { defineClosedShape, polygon } from '../shared/closed-shape';

/** A wide hexagon keeps the angles of a regular one, and only its top and bottom grow. */
const insetOf = ({ width, height }: Size): number => Math.min(width / 4, height / Math.sqrt(12));

export const hexagon = defineClosedShape({
  name: 'hexagon',
  labelRoom: (size) => ({
    x: size.width / 2,
    y: size.height / 2,
    width: size.width * 0.96 - insetOf(size),
    height: size.height * 0.54,
  }),
  outline: polygon((size) => {
    const { width, height } = size;
    const [left, right] = [insetOf(size), width - insetOf(size)];
    return [left, 0, right, 0, width, height / 2, right, height, left, height, 0, height / 2];
  }),
});
