import type { Plugin, Tool } from '@warpboard/editor';
import { addTool } from '../add-tool';
import { drawBox } from './box';
import { drawLine } from './line';
import { lastSample, Stroke } from './pen';

type Entry = readonly [type: string, label: string, ...keys: string[]];

const SHAPES: readonly Entry[] = [
  ['rectangle', 'Rectangle', 'r'],
  ['ellipse', 'Ellipse', 'o'],
  ['diamond', 'Diamond', 'd'],
  ['rounded-box', 'Rounded box'],
  ['triangle', 'Triangle'],
  ['star', 'Star'],
  ['hexagon', 'Hexagon'],
  ['cylinder', 'Cylinder'],
  ['cloud', 'Cloud'],
  ['speech-bubble', 'Speech bubble'],
];
const PENS: readonly Entry[] = [
  ['pen', 'Pen', 'p'],
  ['highlighter', 'Highlighter', 'shift+d', 'shift+p'],
];

/** The tools that draw shapes, lines and pen strokes. Each is named after the type that it draws. */
export const drawPlugin: Plugin = (editor) => {
  const add = ([name, label, ...keys]: Entry, tool: Pick<Tool, 'press' | 'isFreehand'>): void =>
    addTool(editor, label, keys, {
      name,
      draws: name,
      cursor: () => 'crosshair',
      enter: () => editor.clearSelection(),
      ...tool,
    });

  for (const shape of SHAPES) add(shape, { press: (input) => drawBox(editor, shape[0], input) });
  add(['line', 'Line', 'l'], { press: (input) => drawLine(editor, input) });
  for (const pen of PENS) add(pen, { isFreehand: true, press: (input) => new Stroke(editor, pen[0], input) });
  editor.input.handlers.push(lastSample(editor));
};
