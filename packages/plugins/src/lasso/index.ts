import { clickOrDrag, type Plugin } from '@warpboard/editor';
import { selectionOutlines } from '../select/marks';
import { addTool } from '../shared/add-tool';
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
