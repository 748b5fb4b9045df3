import type { Editor } from '@warpboard/editor';
import { clamp, transformRect, type Rect } from '@warpboard/editor-utils';

/** Keeps what is revealed out from under the bars at the window's edges. */
const MARGIN_PIXELS = 80;

/** Pans just as far as it takes to bring a world rectangle into view. */
export function reveal({ viewport }: Editor, world: Rect): void {
  const { x, y, width, height } = transformRect(world, viewport.matrix);
  const shift = (start: number, size: number, room: number): number => {
    const margin = Math.min(MARGIN_PIXELS, (room - size) / 2);
    return Math.round(clamp(start, margin, room - size - margin) - start);
  };
  viewport.translate(shift(x, width, viewport.width), shift(y, height, viewport.height));
}
