import type { Props } from '@warpboard/document';
import {
  clickOrDrag,
  type Editor,
  type Gesture,
  type NewElement,
  type PointerInput,
} from '@warpboard/editor';
import { add, padRect, rectAround, subtract, type Point, type Rect } from '@warpboard/editor-utils';
import { Snapper } from '../snapping/snapper';
import { dragOut, finishDrawing } from './drafting';

const CLICK_SIZE_PIXELS = 120;

/** Drags out a shape: square with Shift, from its centre with Alt. A click gives one of a standard size. */
export function drawBox(editor: Editor, type: string, press: PointerInput, props?: Props): Gesture {
  const pixel = 1 / editor.viewport.zoom;
  const snapper = new Snapper(editor);
  const start = snapper.snapPoint(press);
  let box: Rect | undefined;
  const marks = () => snapper.guides(box);

  const shapeAt = ({ world, shift, alt, mod }: PointerInput): NewElement => {
    const free = shift ? squared(subtract(world, start)) : subtract(world, start);
    const { x, y } = subtract(
      snapper.snapPoint({ world: add(start, free), mod }, shift ? free : undefined),
      start,
    );
    // Both corners of a small shape may be drawn to the same line, which would leave nothing of it.
    const reach = { x: Math.abs(x) < pixel ? free.x : x, y: Math.abs(y) < pixel ? free.y : y };
    box = rectAround([alt ? subtract(start, reach) : start, add(start, reach)]);
    return { type, props, ...box };
  };
  return clickOrDrag(press, {
    marks,
    click: () =>
      finishDrawing(editor, {
        type,
        props,
        ...padRect(rectAround([start]), (CLICK_SIZE_PIXELS / 2) * pixel),
      }),
    drag: () => ({ ...dragOut(editor, shapeAt), marks }),
  });
}

function squared({ x, y }: Point): Point {
  const side = Math.max(Math.abs(x), Math.abs(y));
  return { x: x < 0 ? -side : side, y: y < 0 ? -side : side };
}
