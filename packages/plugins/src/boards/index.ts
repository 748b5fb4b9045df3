import { Editor, type Plugin } from '@warpboard/editor';
import type { Board } from '@warpboard/formats';
import type { BoardId } from '../autosave/database';

/** Each gives the editor that takes this one's place, or nothing if the person chose to stay. */
export interface BoardSwitch {
  open(id: BoardId): Promise<Editor | undefined>;
  create(content?: Board): Promise<Editor | undefined>;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Absent where the page has only the one board. */
    readonly boards?: BoardSwitch;
  }
}

/** The way to other boards, and to this one's earlier versions. It needs autosave. */
export const boardsPlugin =
  (boards: BoardSwitch): Plugin =>
  (editor) => {
    const panel = (name: string) => () => editor.panelRequested.emit(name);
    editor.provide({ boards });
    editor.actions.add(
      'File',
      { id: 'boards', label: 'All boards', keys: ['shift+b'], run: panel('boards') },
      { id: 'new-board', label: 'New board', run: () => void boards.create() },
      { id: 'versions', label: 'Earlier versions', run: panel('versions') },
    );
  };
