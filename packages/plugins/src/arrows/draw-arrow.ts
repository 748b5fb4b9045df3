import type { Editor, Gesture, NewElement, PointerInput } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import type { End } from '@warpboard/elements';
import { finishDrawing, showDraft } from '../draw/drafting';
import { atSteppedAngle } from '../shared/angle-steps';
import { bindingAt, type Binding } from './binding';
import { bindingMarks } from './marks';

/** Its own space starts near it, which keeps its numbers small wherever it is. */
export const arrowBetween = ({ x, y }: Point, start: End, end: End): NewElement => ({
  type: 'arrow',
  x,
  y,
  props: { start, end },
});

/** Drags out an arrow. Ctrl keeps its ends free, and Shift steps a free end by 15 degrees. */
export function drawArrow(editor: Editor, press: PointerInput, from?: Binding): Gesture {
  let bindings: (Binding | undefined)[] = [];
  const arrowTo = (input: PointerInput): NewElement => {
    const start = from ?? bindingAt(editor, { ...press, mod: input.mod }, input.world);
    const end = bindingAt(editor, input, press.world);
    bindings = [start, end];
    const tip = input.shift ? atSteppedAngle(press.world, input.world) : input.world;
    return arrowBetween(press.world, start?.end ?? press.world, end?.end ?? tip);
  };
  return {
    cursor: 'crosshair',
    scrollsAtEdge: true,
    move(input) {
      const arrow = arrowTo(input);
      showDraft(editor, () => arrow);
    },
    end: (input) => finishDrawing(editor, arrowTo(input)),
    marks: () => bindings.flatMap((binding) => bindingMarks(editor, binding)),
  };
}
