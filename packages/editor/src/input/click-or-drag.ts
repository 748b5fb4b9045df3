import { distance } from '@warpboard/editor-utils';
import type { PointerInput } from './events';
import type { Gesture } from './tool';

const DRAG_PIXELS = { mouse: 3, pen: 5, touch: 8 };

/** A press that is a click until the pointer has moved far enough to make it a drag. */
export function clickOrDrag(
  press: PointerInput,
  {
    click,
    drag,
    ...rest
  }: { click?: () => void; drag: () => Gesture | undefined } & Pick<Gesture, 'cursor' | 'marks' | 'cancel'>,
): Gesture {
  return {
    ...rest,
    move: (input) => (distance(input.point, press.point) >= DRAG_PIXELS[press.device] ? drag() : undefined),
    end: () => click?.(),
  };
}
