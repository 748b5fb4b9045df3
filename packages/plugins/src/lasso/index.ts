import { clickOrDrag, type Plugin } from '@warpboard/editor';
import { addTool } from '../add-tool';
import { selectionOutlines } from '../select/marks';
import { lasso } from './lasso';

/** The lasso tool, which hands what it has caught to the select tool. */
export const lassoPlugin: Plugin = (editor) => {
  addTool(editor, 'Lasso', ['q'], {
    name: 'lasso',
    cursor: () => 'crosshair',
    marks: () => selectionOutlines(editor),
    press: (input) =>
      clickOrDrag(input, {
        click: () => (input.shift ? undefined : editor.clearSelection()),
        drag: () => ({ ...lasso(editor, input), end: () => editor.setTool('select') }),
      }),
  });
};
