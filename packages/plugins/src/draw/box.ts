import { clickOrDrag, type Editor, type Gesture, type PointerInput } from '@warpboard/editor';
import { add, padRect, rectAround, subtract } from '@warpboard/editor-utils';
import { dragOut, finishDrawing } from './drafting';

const CLICK_SIZE_PIXELS = 120;

/** Drags out a shape: square with Shift, from its centre with Alt. A click gives one of a standard size. */
export function drawBox(editor: Editor, type: string, press: PointerInput): Gesture {
  const halfSize = CLICK_SIZE_PIXELS / 2 / editor.viewport.zoom;
  return clickOrDrag(press, {
    click: () => finishDrawing(editor, { type, ...padRect(rectAround([press.world]), halfSize) }),
    drag: () =>
      dragOut(editor, ({ world, shift, alt }) => {
        const { x, y } = subtract(world, press.world);
        const side = Math.max(Math.abs(x), Math.abs(y));
        const reach = shift ? { x: x < 0 ? -side : side, y: y < 0 ? -side : side } : { x, y };
        return {
          type,
          ...rectAround([alt ? subtract(press.world, reach) : press.world, add(press.world, reach)]),
        };
      }),
  });
}
