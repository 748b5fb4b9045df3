import type { Editor } from '@warpboard/editor';
import { autosave } from '@warpboard/plugins';
import { createEditor, Whiteboard } from '@warpboard/react';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    editor: Editor;
  }
}

function expose(editor: Editor): void {
  window.editor = editor;
}

async function start(): Promise<void> {
  const editor = await createEditor();
  await autosave(editor, 'default');
  createRoot(document.getElementById('app')!).render(<Whiteboard editor={editor} onMount={expose} />);
}

void start();
