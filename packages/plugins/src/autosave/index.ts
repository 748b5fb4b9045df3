import type { Editor } from '@warpboard/editor';
import type { BoardId } from './database';
import { keepCamera } from './keep-camera';
import { Saver } from './saver';
import type { Shelf } from './shelf';
import { StoredBoard } from './stored-board';

export { describeFailure, newBoardInfo } from './database';
export type { BoardId, BoardInfo, Snapshot } from './database';
export { Shelf } from './shelf';
export type { SaveState, StoredBoard } from './stored-board';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Absent without autosave. */
    readonly stored?: StoredBoard;
  }
}

/** Loads a board from the browser's storage, then keeps the two the same. */
export async function autosave(editor: Editor, shelf: Shelf, id: BoardId): Promise<StoredBoard> {
  const page = new AbortController();
  const { signal } = page;
  const saver = new Saver(editor, shelf, id);
  const stored = new StoredBoard(editor, shelf, id, saver);
  editor.assets.fetchStored = (hash) => saver.readAsset(hash);
  editor.provide({ stored });
  editor.frames.track(() => saver.isBusy);

  let hasAskedToPersist = false;
  const stopListening = shelf.changed.listen((change) => {
    if (change.id !== id) return;
    if (!change.isByThisTab) return void saver.catchUp();
    // Otherwise a browser that is short of room may drop the boards. Plain HTTP has no way to ask.
    if (!hasAskedToPersist) navigator.storage?.persist().catch(() => undefined);
    hasAskedToPersist = true;
  });
  addEventListener('beforeunload', (event) => saver.prepareToClose() || event.preventDefault(), { signal });
  // A phone closes a hidden page without notice, and a frozen page hears nothing of other tabs.
  document.addEventListener(
    'visibilitychange',
    () => void (document.hidden ? saver.prepareToClose() : saver.catchUp()),
    { signal },
  );
  editor.use(() => () => {
    page.abort();
    stopListening();
    saver.stop();
  });

  await Promise.all([saver.catchUp(), keepCamera(editor, shelf, id, signal)]);
  return stored;
}
