import type { Editor, InputHandler } from '@warpboard/editor';
import { clamp } from '@warpboard/editor-utils';

/** A trackpad pinch sends small deltas, at this rate; a mouse's notch is far larger and is clamped. */
const ZOOM_PER_PIXEL = 0.01;
const MAX_ZOOM_DELTA = 20;

/** Where a plain wheel is set to zoom, it still pans sideways with Shift and upright with Alt. */
export function wheel({ viewport, preferences }: Editor): InputHandler {
  return {
    wheel({ point, delta, zooms, shift, alt }) {
      const isPlain = !shift && !alt && Math.abs(delta.y) >= Math.abs(delta.x);
      if (zooms || (isPlain && preferences.values.wheel === 'zoom')) {
        const factor = Math.exp(-clamp(delta.y, -MAX_ZOOM_DELTA, MAX_ZOOM_DELTA) * ZOOM_PER_PIXEL);
        viewport.setZoom(viewport.zoom * factor, point);
      } else if (shift && delta.x === 0) viewport.translate(-delta.y, 0);
      else viewport.translate(-delta.x, -delta.y);
    },
  };
}
