import type { Editor, Plugin } from '@warpboard/editor';
import type { Board } from '@warpboard/formats';
import type { BoardId } from '../autosave/database';
import { tourPlugin } from '../tour';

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
    const openDemo = async (): Promise<void> => {
      const records = await editor.tasks.runJob('Making the demo', async (job) =>
        job.run((await import('./demo')).demoRecords(editor)),
      );
      await boards.create({ name: editor.translate('Demo'), records, assets: new Map() });
    };

    const openTour = async (): Promise<unknown> =>
      boards.create(await (await import('../tour/board')).tourBoard(editor));
    editor.provide({ boards });
    editor.use(tourPlugin);
    editor.actions.add(
      'File',
      { id: 'boards', label: 'All boards', keys: ['shift+b'], run: panel('boards') },
      { id: 'new-board', label: 'New board', run: () => void boards.create() },
      { id: 'versions', label: 'Earlier versions', run: panel('versions') },
      { id: 'tour', label: 'Take the tour', run: () => void openTour().catch(editor.report) },
      {
        id: 'demo-board',
        label: 'Demo of 100,000 elements',
        run: () => void openDemo().catch(editor.report),
      },
    );
  };
