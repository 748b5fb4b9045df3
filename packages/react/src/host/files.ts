import type { Editor } from '@warpboard/editor';
import { viewportPointOf } from './dom-input';

/** Dropped files land under the pointer. */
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
    if (editor.isReadOnly) return;
    root.focus({ preventScroll: true });
    void editor.insertFiles(files, { at: editor.viewport.getLocalPoint(viewportPointOf(event, surface)) });
  };
  root.addEventListener('dragover', onDragOver, { signal });
  root.addEventListener('drop', onDrop, { signal });
}
