import { duplicateRecords, moveRecords, type Plugin } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';
import { arrowStep } from '../shared/arrow-keys';
import { nudgeOnGrid } from '../snapping/nudge';

const DUPLICATE_OFFSET_PIXELS = 16;

/** Undo, redo, delete, duplicate, and nudging by the arrow keys. */
export const editPlugin: Plugin = (editor) => {
  const { selection, history } = editor;
  const hasSelection = (): boolean => selection.size > 0;

  editor.actions.add(
    'Edit',
    {
      id: 'undo',
      label: 'Undo',
      keys: ['mod+z'],
      isEnabled: () => history.canUndo,
      run: () => editor.undo(),
    },
    {
      id: 'redo',
      label: 'Redo',
      keys: ['mod+shift+z', 'mod+y'],
      isEnabled: () => history.canRedo,
      run: () => editor.redo(),
    },
    {
      id: 'delete',
      label: 'Delete',
      keys: ['delete', 'backspace'],
      isEnabled: hasSelection,
      run: () => editor.deleteElements(selection.state.ids),
    },
    {
      id: 'duplicate',
      label: 'Duplicate',
      keys: ['mod+d'],
      isEnabled: hasSelection,
      run() {
        const offset = DUPLICATE_OFFSET_PIXELS / editor.viewport.zoom;
        const { records, ids } = duplicateRecords(
          editor,
          selection.views,
          new Matrix().translate(offset, offset),
        );
        const mergeKey = {};
        editor.commit({ put: records }, { select: ids, mergeKey });
        editor.dropped.emit(mergeKey);
      },
    },
  );

  editor.input.handlers.push({
    keyDown(input) {
      const step = arrowStep(input);
      if (!step || !hasSelection() || editor.input.gesture || editor.input.tool?.name !== 'select')
        return false;
      const { x, y } = editor.preferences.values.grid ? nudgeOnGrid(editor, step, input.shift) : step;
      editor.commit(
        { put: moveRecords(selection.views, new Matrix().translate(x, y)) },
        { mergeKey: editor.input.keyHold },
      );
      return true;
    },
  });
};
