import type { Size } from '@warpboard/editor-utils';
import { defineClosedShape } from '../shared/closed-shape';
import { cornerRadius, traceRoundedCorners } from '../shared/rounded-corners';

const tailOf = ({ width, height }: Size): number => Math.min(height * 0.22, width * 0.28);

export const speechBubble = defineClosedShape({
  name: 'speech-bubble',
  lopsided: ['x', 'y'],
  labelRoom(size) {
    const body = size.height - tailOf(size);
    return { x: size.width / 2, y: body / 2, width: size.width * 0.86, height: body * 0.88 };
  },
  outline(size, paint) {
    const tail = tailOf(size);
    const body = { width: size.width, height: size.height - tail };
    const radius = cornerRadius(body);
    const root = radius + Math.min(tail, size.width * 0.08);
    const contour = traceRoundedCorners(body, radius)
      .lineTo(root + tail * 1.1, body.height)
      .lineTo(root - tail * 0.3, size.height)
      .lineTo(root, body.height)
      .close();
    return { kind: 'path', ...contour, ...paint };
  },
});
