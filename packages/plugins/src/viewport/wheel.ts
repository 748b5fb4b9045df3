import type { Editor, InputHandler } from '@warpboard/editor';
import { clamp } from '@warpboard/editor-utils';

/** A trackpad pinch sends small deltas, at this rate; a mouse's notch is far larger and is clamped. */
const ZOOM_PER_PIXEL = 0.01;
const MAX_ZOOM_DELTA = 20;

export function wheel({ viewport }: Editor): InputHandler {
  return {
    wheel({ point, delta, zooms, shift }) {
      if (zooms) {
        const factor = Math.exp(-clamp(delta.y, -MAX_ZOOM_DELTA, MAX_ZOOM_DELTA) * ZOOM_PER_PIXEL);
        viewport.setZoom(viewport.zoom * factor, point);
      } else if (shift && delta.x === 0) viewport.translate(-delta.y, 0);
      else viewport.translate(-delta.x, -delta.y);
    },
  };
}
