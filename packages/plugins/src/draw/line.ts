import {
  clickOrDrag,
  type Editor,
  type Gesture,
  type NewElement,
  type PointerInput,
} from '@warpboard/editor';
import {
  add,
  distance,
  polar,
  rectAround,
  roundTo,
  subtract,
  toFlat,
  type Point,
} from '@warpboard/editor-utils';
import { ANGLE_STEP } from '../select/rotate';
import { dragOut } from './drafting';

/** An element through world points, in the box that just holds them. */
export function elementThrough(type: string, points: readonly Point[]): NewElement {
  const box = rectAround(points);
  return { type, ...box, props: { points: toFlat(points.map((point) => subtract(point, box))) } };
}

/** Drags out a line: in steps of 15 degrees with Shift, from its middle with Alt. */
export function drawLine(editor: Editor, press: PointerInput): Gesture {
  const drag = () =>
    dragOut(editor, ({ world, shift, alt }) => {
      let reach = subtract(world, press.world);
      if (shift) {
        const { x, y } = polar(roundTo(Math.atan2(reach.y, reach.x), ANGLE_STEP), 1);
        const length = distance(world, press.world);
        // cos(90 degrees) is not quite 0, and an upright line should have no width at all.
        reach = { x: roundTo(x, 1e-12) * length, y: roundTo(y, 1e-12) * length };
      }
      return elementThrough('line', [
        alt ? subtract(press.world, reach) : press.world,
        add(press.world, reach),
      ]);
    });
  return clickOrDrag(press, { drag });
}
