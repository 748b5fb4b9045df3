import {
  clickOrDrag,
  type Editor,
  type Gesture,
  type NewElement,
  type PointerInput,
} from '@warpboard/editor';
import { add, distance, rectAround, subtract, toFlat, type Point } from '@warpboard/editor-utils';
import { atSteppedAngle } from '../shared/angle-steps';
import { Snapper } from '../snapping/snapper';
import { dragOut } from './drafting';

/** An element through world points, in the box that just holds them. */
export function elementThrough(type: string, points: readonly Point[]): NewElement {
  const box = rectAround(points);
  return { type, ...box, props: { points: toFlat(points.map((point) => subtract(point, box))) } };
}

/** Drags out a line: in steps of 15 degrees with Shift, from its middle with Alt. */
export function drawLine(editor: Editor, press: PointerInput): Gesture {
  const snapper = new Snapper(editor);
  const start = snapper.snapPoint(press);
  const marks = () => snapper.guides();
  const lineAt = ({ world, shift, alt, mod }: PointerInput): NewElement => {
    const free = subtract(shift ? atSteppedAngle(start, world) : world, start);
    const end = snapper.snapPoint({ world: add(start, free), mod }, shift ? free : undefined);
    const reach = distance(end, start) * editor.viewport.zoom < 1 ? free : subtract(end, start);
    return elementThrough('line', [alt ? subtract(start, reach) : start, add(start, reach)]);
  };
  return clickOrDrag(press, { marks, drag: () => ({ ...dragOut(editor, lineAt), marks }) });
}
