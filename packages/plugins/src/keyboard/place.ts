import type { Editor } from '@warpboard/editor';
import { add, subtract, type Point } from '@warpboard/editor-utils';

const HALF_STROKE = { x: 80, y: 0 };
/** No real pointer has this id. */
const KEYBOARD = { id: -2, device: 'mouse', button: 0, pressure: 0.5 } as const;

/** Uses the current tool in the middle of the view: by a click or, if it makes lines, by a short stroke. */
export function placeWithTool({ input, viewport, preview, store }: Editor): void {
  const { tool } = input;
  const { centre } = viewport;
  const at = (point: Point) => ({ ...KEYBOARD, shift: false, alt: false, mod: false, point });
  const { size } = store;

  input.pointerDown(at(centre));
  // What inks from the moment of the press would leave only a dot.
  if (preview.draft) input.cancelGesture();
  input.pointerUp(at(centre));

  if (store.size === size && input.tool === tool) {
    const end = at(add(centre, HALF_STROKE));
    input.pointerDown(at(subtract(centre, HALF_STROKE)));
    input.pointerMove(end);
    input.pointerUp(end);
  }
  input.pointerLeave();
}
