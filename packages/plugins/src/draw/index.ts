import type { Editor, Plugin, Tool } from '@warpboard/editor';
import { addTool } from '../shared/add-tool';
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

function addDrawingTool(
  editor: Editor,
  [name, label, ...keys]: Entry,
  tool: Pick<Tool, 'press' | 'isFreehand'>,
): void {
  addTool(editor, label, keys, {
    name,
    draws: name,
    cursor: () => 'crosshair',
    enter: () => editor.clearSelection(),
    ...tool,
  });
}

/** A tool that drags out an element of a type, and is named after it. */
export const shapeTool =
  (type: string, label: string, ...keys: string[]): Plugin =>
  (editor) =>
    addDrawingTool(editor, [type, label, ...keys], { press: (input) => drawBox(editor, type, input) });

/** The tools that draw shapes, lines and pen strokes. */
export const drawPlugin: Plugin = (editor) => {
  for (const shape of SHAPES) editor.use(shapeTool(...shape));
  addDrawingTool(editor, ['line', 'Line', 'l'], { press: (input) => drawLine(editor, input) });
  for (const pen of PENS)
    addDrawingTool(editor, pen, { isFreehand: true, press: (input) => new Stroke(editor, pen[0], input) });
  editor.input.handlers.push(lastSample(editor));
};
