import type { Plugin } from '@warpboard/editor';
import type { Job } from '@warpboard/editor-utils';
import { boardOf, type Board } from '@warpboard/formats';

declare module '@warpboard/editor' {
  interface EditorCommands {
    getBoardName(): string | undefined;
    /** The records, which are plain data, and the files of their pictures. */
    getBoard(): Promise<Board>;
    /** The whole board as a `.warpboard` file. */
    toFile(job?: Job): Promise<Blob>;
  }
}

/** Opening and saving files. */
export const filesPlugin: Plugin = (editor) => {
  editor.provide({
    getBoardName: () => editor.stored?.name,
    async getBoard() {
      const records = editor.scene.rank().map(({ record }) => record);
      const { camera } = editor.viewport;
      return { ...(await boardOf(records, editor.assets)), name: editor.getBoardName(), camera };
    },
    async toFile(job) {
      const [board, { writeWarpboard }] = await Promise.all([
        editor.getBoard(),
        import('@warpboard/formats/warpboard'),
      ]);
      return writeWarpboard(board, job);
    },
  });
  const withDisk = (work: (disk: typeof import('./disk')) => Promise<void>) => (): void => {
    import('./disk').then(work).catch(editor.report);
  };
  editor.actions.add(
    'File',
    {
      id: 'open-file',
      label: 'Open a file',
      keys: ['mod+o'],
      run: withDisk(({ openFile }) => openFile(editor)),
    },
    {
      id: 'save-file',
      label: 'Save to a file',
      keys: ['mod+s'],
      run: withDisk(({ saveFile }) => saveFile(editor, 'in-place')),
    },
    {
      id: 'save-file-as',
      label: 'Save as',
      keys: ['mod+shift+s'],
      run: withDisk(({ saveFile }) => saveFile(editor, 'anew')),
    },
  );
};
