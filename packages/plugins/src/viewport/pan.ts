import type { Editor, Gesture, InputHandler, PointerInput } from '@warpboard/editor';

export function pan({ viewport }: Editor, press: PointerInput): Gesture {
  let last = press.point;
  return {
    cursor: 'grabbing',
    move({ point }) {
      const [x, y] = [point.x - last.x, point.y - last.y];
      last = point;
      viewport.translate(x, y);
    },
  };
}

const MIDDLE_BUTTON = 1;

/** Space-drag and the middle button pan, whatever the tool. */
export function panFromAnyTool(editor: Editor): InputHandler {
  let isSpaceDown = false;
  return {
    keyDown: ({ code, shift }) => code === 'Space' && (isSpaceDown || !shift) && (isSpaceDown = true),
    keyUp: ({ code }) => void (isSpaceDown &&= code !== 'Space'),
    blur: () => void (isSpaceDown = false),
    cursor: () => (isSpaceDown ? 'grab' : undefined),
    pointerDown(input) {
      if (editor.input.gesture || !(isSpaceDown || input.button === MIDDLE_BUTTON)) return false;
      editor.input.startGesture(pan(editor, input), input);
      return true;
    },
  };
}
