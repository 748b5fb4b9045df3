import type { Editor } from '@warpboard/editor';
import { isForBoard } from './dom-input';

/** tldraw puts its elements in the HTML, and only their words in the plain text. A parsed document is inert. */
function tldrawClipIn(html: string): string | undefined {
  if (!html.includes('<div data-tldraw')) return undefined;
  const clip = new DOMParser().parseFromString(html, 'text/html').querySelector('[data-tldraw]')?.textContent;
  return clip?.startsWith('{') ? clip : undefined;
}

/** The browser's clipboard events need no permission, so the keys go through them. */
export function bindClipboard(editor: Editor, root: HTMLElement, signal: AbortSignal): void {
  const on = (type: 'copy' | 'cut' | 'paste', handle: (data: DataTransfer) => boolean): void => {
    const listener = (event: ClipboardEvent): void => {
      // The event goes to wherever text was last selected, which need not be where the focus is.
      const isOurs = isForBoard({ target: document.activeElement }, root) && !editor.input.gesture;
      if (isOurs && event.clipboardData && handle(event.clipboardData)) event.preventDefault();
    };
    document.addEventListener(type, listener, { signal });
  };
  const copy = (data: DataTransfer): boolean => {
    const text = editor.copySelection();
    if (text) data.setData('text/plain', text);
    return text !== undefined;
  };

  on('copy', copy);
  on('cut', (data) => {
    if (!copy(data)) return false;
    editor.actions.run('delete');
    return true;
  });
  on('paste', (data) => {
    if (editor.isReadOnly) return false;
    const text = tldrawClipIn(data.getData('text/html')) ?? data.getData('text/plain');
    // A spreadsheet offers its cells as a table, and Excel as a picture too.
    const isCells = text.trim() !== '' && /<table[\s>]/i.test(data.getData('text/html'));
    if (data.files.length > 0 && !isCells) void editor.insertFiles([...data.files]);
    else editor.pasteText(text, { asNotes: isCells });
    return true;
  });
}
