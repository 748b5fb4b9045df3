import { polar, rectAround } from '@warpboard/editor-utils';
import { centredRoom, defineClosedShape, polygon } from '../shared/closed-shape';

/** Plumper than a pentagram, which has no room for words. */
const INNER_RADIUS = 0.5;
const CORNERS = Array.from({ length: 10 }, (_, i) =>
  polar((i / 5 - 0.5) * Math.PI, i % 2 ? INNER_RADIUS : 1),
);
const BOX = rectAround(CORNERS);

export const star = defineClosedShape({
  name: 'star',
  lopsided: ['y'],
  labelRoom: centredRoom(0.46, 0.34, -BOX.y / BOX.height),
  outline: polygon(({ width, height }) =>
    CORNERS.flatMap(({ x, y }) => [((x - BOX.x) / BOX.width) * width, ((y - BOX.y) / BOX.height) * height]),
  ),
});
