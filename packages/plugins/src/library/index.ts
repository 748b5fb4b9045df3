import { toPlainText, type Id, type RichText } from '@warpboard/document';
import { admit, Remarks, type Plugin } from '@warpboard/editor';
import { finish, type Point } from '@warpboard/editor-utils';
import { boardOf } from '@warpboard/formats';
import { clipOf } from '../clipboard/clip';
import { insertBoards } from '../import/insert-boards';
import { Library, type StoredItem } from './library';

export type { StoredItem };

declare module '@warpboard/editor' {
  interface EditorCommands {
    readonly library: Library;
    /** Adds a copy of an item about a world point, or the middle of the view. */
    insertLibraryItem(item: StoredItem, at?: Point): Promise<Id[]>;
  }
}

export const libraryPlugin: Plugin = (editor) => {
  const { viewport, selection } = editor;
  const library = new Library();

  const addSelection = async (): Promise<void> => {
    const { records, assets } = await boardOf(clipOf(editor, selection.views).records, editor.assets);
    const words = records.find(({ props }) => props.text)?.props.text as RichText | undefined;
    const name = toPlainText(words ?? [])
      .split('\n', 1)[0]!
      .slice(0, 60);
    await library.add([{ key: editor.createId(), name, records }], assets);
    editor.panelRequested.emit('library');
  };

  editor.provide({
    library,
    async insertLibraryItem({ records, assets }, at = viewport.getLocalPoint(viewport.centre)) {
      // Another version of the app may have stored it.
      const admitted = finish(admit(editor.types, records, new Remarks()));
      return insertBoards(editor, [{ records: admitted, assets }], at);
    },
  });

  editor.actions.add(
    'Library',
    { id: 'library', label: 'Library', run: () => editor.panelRequested.emit('library') },
    {
      id: 'add-to-library',
      label: 'Add to library',
      isEnabled: () => selection.size > 0,
      run: () => void editor.tasks.run('Add to library', addSelection).catch(editor.report),
    },
  );
  return () => library.close();
};
