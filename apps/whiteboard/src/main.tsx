import type { Editor, Notice } from '@warpboard/editor';
import { autosave } from '@warpboard/plugins';
import { createEditor, Whiteboard } from '@warpboard/react';
import { createRoot } from 'react-dom/client';
import { keepPreferences } from './stored-preferences';

declare global {
  interface Window {
    editor: Editor;
  }
}

async function start(): Promise<void> {
  const editor = await createEditor();
  keepPreferences(editor);
  // Until the panels are up, nothing would show these.
  const earlyNotices: Notice[] = [];
  const stopHolding = editor.notices.listen((notice) => earlyNotices.push(notice));
  const onMount = (): void => {
    stopHolding();
    for (const notice of earlyNotices.splice(0)) editor.notices.emit(notice);
    window.editor = editor;
  };

  await autosave(editor, 'default');
  createRoot(document.getElementById('app')!).render(<Whiteboard editor={editor} onMount={onMount} />);
}

void start();
