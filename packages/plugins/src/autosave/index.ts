import type { Editor } from '@warpboard/editor';
import { BoardDatabase } from './board-database';
import { load } from './load';
import { Rescue } from './rescue';
import { describeFailure, Saver } from './saver';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Why edits are not being saved, for as long as they are not. Absent without autosave. */
    getSaveFailure?(): string | undefined;
  }
}

const CAMERA_DELAY_MS = 150;

/** Loads a board from the browser's storage, then keeps the two the same. Call it before any edit. */
export async function autosave(editor: Editor, boardName: string): Promise<void> {
  const page = new AbortController();
  const { signal } = page;
  const warnOnLeaving = (isAtRisk: () => boolean): void =>
    addEventListener('beforeunload', (event) => isAtRisk() && event.preventDefault(), { signal });
  editor.use(() => () => page.abort());

  const storageName = `warpboard/${boardName}`;
  const rescue = new Rescue(storageName);
  const rescued = rescue.read();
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

  let savedCamera = editor.viewport.camera;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const saveCamera = (): void => {
    const { camera } = editor.viewport;
    if (camera === savedCamera) return;
    // A camera that fails to save is not worth a warning.
    const done = (): void => void (savedCamera = camera);
    database.writeCamera(camera).then(done, done);
  };
  editor.viewport.changed.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(saveCamera, CAMERA_DELAY_MS);
  });
  addEventListener('beforeunload', saveCamera, { signal });
  document.addEventListener('visibilitychange', saveCamera, { signal });

  editor.frames.track(() => {
    // Whoever waits for the editor to be idle need not wait out the delay too.
    saveCamera();
    return saver.isWriting || savedCamera !== editor.viewport.camera;
  });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    saver.stop();
    database.close();
  });
}
