import type { Editor } from '@warpboard/editor';
import { clamp } from '@warpboard/editor-utils';

const EDGE_PIXELS = 16;
/** In pixels per millisecond, at the very edge. Beyond it, the speed grows up to threefold. */
const SPEED = 0.6;
const MAX_STEP_MS = 50;

/** While a gesture that wants it holds the pointer at the viewport's edge, the board scrolls. */
export function scrollAtEdges(editor: Editor): void {
  const { viewport, input, frames, clock } = editor;
  const push = (position: number, size: number): number =>
    clamp(
      (Math.max(0, EDGE_PIXELS - position) - Math.max(0, position - size + EDGE_PIXELS)) / EDGE_PIXELS,
      -3,
      3,
    );
  let lastStep: number | undefined;

  frames.tick.listen(() => {
    const point = input.gesture?.scrollsAtEdge ? input.pointer?.point : undefined;
    const x = point ? push(point.x, viewport.width) : 0;
    const y = point ? push(point.y, viewport.height) : 0;
    const now = clock.now();
    const travel = SPEED * Math.min(MAX_STEP_MS, now - (lastStep ?? now));
    lastStep = x || y ? now : undefined;
    if (lastStep === undefined) return;
    viewport.translate(Math.round(x * travel), Math.round(y * travel));
    frames.request();
  });
}
