import type { Gesture, Plugin, PointerInput } from '@warpboard/editor';
import { addTool } from '../add-tool';
import { drawBox } from './box';
import { drawLine } from './line';
import { drawWithPen } from './pen';

/** The tools that draw shapes, lines and pen strokes. Each is named after the type that it draws. */
export const drawPlugin: Plugin = (editor) => {
  const add = (name: string, label: string, key: string, press: (input: PointerInput) => Gesture): void =>
    addTool(editor, label, [key], {
      name,
      draws: name,
      press,
      cursor: () => 'crosshair',
      enter: () => editor.clearSelection(),
    });

  add('rectangle', 'Rectangle', 'r', (input) => drawBox(editor, 'rectangle', input));
  add('ellipse', 'Ellipse', 'o', (input) => drawBox(editor, 'ellipse', input));
  add('diamond', 'Diamond', 'd', (input) => drawBox(editor, 'diamond', input));
  add('line', 'Line', 'l', (input) => drawLine(editor, input));
  add('pen', 'Pen', 'p', (input) => drawWithPen(editor, input));
};
