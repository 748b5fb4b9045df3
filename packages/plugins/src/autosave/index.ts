import type { Editor } from '@warpboard/editor';
import { BoardDatabase } from './board-database';
import { keepCamera } from './keep-camera';
import { load } from './load';
import { Rescue } from './rescue';
import { describeFailure, readRescued, Saver, type RescuedEdits } from './saver';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Why edits are not being saved, for as long as they are not. Absent without autosave. */
    getSaveFailure?(): string | undefined;
  }
}

/** Loads a board from the browser's storage, then keeps the two the same. Call it before any edit. */
export async function autosave(editor: Editor, boardName: string): Promise<void> {
  const page = new AbortController();
  const { signal } = page;
  const warnOnLeaving = (isAtRisk: () => boolean): void =>
    addEventListener('beforeunload', (event) => isAtRisk() && event.preventDefault(), { signal });
  editor.use(() => () => page.abort());

  const storageName = `warpboard/${boardName}`;
  const rescue = new Rescue<RescuedEdits>(`${storageName}/edits`);
  const rescued = readRescued(rescue);
  let database: BoardDatabase;
  try {
    database = await BoardDatabase.open(storageName);
    await load(editor, database, rescued);
  } catch (error) {
    // Nothing is written from here on, so a board that failed to open is not made worse.
    editor.provide({
      getSaveFailure: () => `The stored board could not be opened. ${describeFailure(error)}`,
    });
    return warnOnLeaving(() => editor.store.size > 0);
  }

  const saver = new Saver(editor, database, rescue);
  saver.resume(rescued);
  editor.assets.fetchStored = (hash) => database.readAsset(hash);
  editor.provide({ getSaveFailure: () => saver.failure });
  warnOnLeaving(() => !saver.prepareToClose() || saver.failure !== undefined);
  // A phone closes a hidden page without notice.
  document.addEventListener('visibilitychange', () => saver.prepareToClose(), { signal });

  editor.frames.track(() => saver.isWriting);
  signal.addEventListener('abort', () => {
    saver.stop();
    database.close();
  });
  await keepCamera(editor, database, new Rescue(`${storageName}/camera`), signal);
}
