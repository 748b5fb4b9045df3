import type { Size } from '@warpboard/editor-utils';
import { Tracer } from '@warpboard/renderer';

const MAX_RADIUS = 32;
const QUARTER_TURN = Math.PI / 2;

export const cornerRadius = ({ width, height }: Size): number => Math.min(width / 4, height / 4, MAX_RADIUS);

/** All of a rounded box but its bottom edge: clockwise, from that edge's left end to its right. */
export function traceRoundedCorners({ width, height }: Size, radius: number): Tracer {
  const [right, bottom] = [width - radius, height - radius];
  const centres = [
    { x: radius, y: bottom },
    { x: radius, y: radius },
    { x: right, y: radius },
    { x: right, y: bottom },
  ];
  const tracer = new Tracer();
  centres.forEach((centre, i) =>
    tracer.arc(centre, radius, radius, (i + 1) * QUARTER_TURN, (i + 2) * QUARTER_TURN),
  );
  return tracer;
}
