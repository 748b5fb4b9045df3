import type { Size } from '@warpboard/editor-utils';
import { Tracer } from '@warpboard/renderer';
import { defineClosedShape } from '../shared/closed-shape';

/** Half the height of the ellipse at each end. */
const bulgeOf = ({ width, height }: Size): number => Math.min(width * 0.14, height * 0.15);

export const cylinder = defineClosedShape({
  name: 'cylinder',
  lopsided: ['y'],
  labelRoom: ({ width, height }) => {
    const bulge = bulgeOf({ width, height });
    return { x: width / 2, y: height / 2 + bulge * 0.7, width: width * 0.88, height: height - bulge * 2.6 };
  },
  outline(size, paint) {
    const [radius, bulge] = [size.width / 2, bulgeOf(size)];
    const top = { x: radius, y: bulge };
    const body = new Tracer()
      .arc(top, radius, bulge, -Math.PI, 0)
      .arc({ x: radius, y: size.height - bulge }, radius, bulge, 0, Math.PI)
      .close();
    const rim = new Tracer().arc(top, radius, bulge, 0, Math.PI).open();
    return { kind: 'path', ...body, branches: [rim], ...paint };
  },
});
