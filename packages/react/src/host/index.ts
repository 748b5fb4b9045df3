import type { Editor } from '@warpboard/editor';
import { showBoard } from './canvas';
import { bindClipboard } from './clipboard';
import { bindFiles } from './files';
import { bindKeyboard } from './keyboard';
import { showOverlay } from './overlay';
import { bindPointer } from './pointer';
import { bindPreferences } from './preferences';
import { bindTextField } from './text-field';
import { bindWheel } from './wheel';

/** Connects an editor to the page. `root` holds the panels too; `surface` is the board alone. */
export function mountBoard(editor: Editor, root: HTMLElement, surface: HTMLElement): () => void {
  const mounted = new AbortController();
  const { signal } = mounted;
  bindPreferences(editor, root, signal);
  showBoard(editor, surface, signal).catch((error: unknown) => {
    editor.notices.emit({ kind: 'error', text: `The board cannot be shown. ${String(error)}` });
  });
  showOverlay(editor, surface, signal);
  bindKeyboard(editor, root, signal);
  bindClipboard(editor, root, signal);
  for (const bind of [bindPointer, bindWheel, bindFiles, bindTextField]) bind(editor, root, surface, signal);
  return () => mounted.abort();
}
