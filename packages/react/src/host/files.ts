import type { Editor } from '@warpboard/editor';
import { isForBoard, viewportPointOf } from './dom-input';

/** Dropped files land under the pointer, and pasted ones in the middle of the view. */
export function bindFiles(
  editor: Editor,
  root: HTMLElement,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  const onDragOver = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
    void editor.insertFiles(files, { at: editor.viewport.getLocalPoint(viewportPointOf(event, surface)) });
  };
  const onPaste = (event: ClipboardEvent): void => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length === 0 || !isForBoard(event, root)) return;
    event.preventDefault();
    void editor.insertFiles(files);
  };
  root.addEventListener('dragover', onDragOver, { signal });
  root.addEventListener('drop', onDrop, { signal });
  document.addEventListener('paste', onPaste, { signal });
}
