import type { Editor, PreferenceValues } from '@warpboard/editor';
import { autosave, fillFrom, Shelf, type BoardSource } from '@warpboard/plugins';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { BoardView } from './board-view';
import { createEditor, type Extensions } from './create-editor';

/** `initialBoard`, `elements` and `plugins` are read once, on mounting. */
export interface WhiteboardProps extends Extensions {
  /** With a `storageKey`, only for the first visit. */
  readonly initialBoard?: BoardSource;
  /** Keeps the board in the browser under this name, and the same in all its tabs. */
  readonly storageKey?: string;
  readonly theme?: PreferenceValues['theme'];
  readonly readOnly?: boolean;
  /** Called once the board is there and takes input. */
  readonly onMount?: (editor: Editor) => void;
  /** Called after each edit, undo and redo. A whole gesture is one edit. */
  readonly onChange?: (editor: Editor) => void;
}

async function openEditor(extensions: Extensions, storageKey: string | undefined): Promise<Editor> {
  const editor = await createEditor(extensions);
  if (storageKey === undefined) return editor;
  const shelf = new Shelf();
  const stored = await autosave(editor, shelf, storageKey);
  editor.use(() => () => void stored.flush().then(() => shelf.close()));
  return editor;
}

/** A board and its panels, filling the parent element. */
export function Whiteboard(props: WhiteboardProps): ReactNode {
  const { storageKey, theme, readOnly = false, panels } = props;
  const [editor, setEditor] = useState<Editor>();
  const [failure, setFailure] = useState<Error>();
  const current = useEffectEvent(() => props);

  useEffect(() => {
    const opening = openEditor(current(), storageKey);
    let isMounted = true;
    opening.then((opened) => isMounted && setEditor(opened), setFailure);
    return () => {
      isMounted = false;
      setEditor(undefined);
      opening.then((opened) => opened.destroy()).catch(() => undefined);
    };
  }, [storageKey]);

  useLayoutEffect(() => theme && editor?.preferences.set({ theme }), [editor, theme]);
  useLayoutEffect(() => editor && setReadOnly(editor, readOnly), [editor, readOnly]);

  // The view has its size by now, which the first camera needs.
  useEffect(() => {
    if (!editor) return undefined;
    const { initialBoard } = current();
    const mounted = new AbortController();
    const start = (): void => {
      if (mounted.signal.aborted) return;
      mounted.signal.addEventListener(
        'abort',
        onEdits(editor, () => current().onChange?.(editor)),
      );
      current().onMount?.(editor);
    };
    // An empty board in place of one that could not be read might be saved over it.
    if (initialBoard && !editor.stored?.hasContent) fillFrom(editor, initialBoard).then(start, setFailure);
    else start();
    return () => mounted.abort();
  }, [editor]);

  if (failure)
    return (
      <div className="wb-root wb-failure" role="alert">
        The board cannot be opened. {failure.message}
      </div>
    );
  return editor ? (
    <BoardView editor={editor} panels={panels} />
  ) : (
    <div className="wb-root wb-loading" aria-busy />
  );
}

function setReadOnly(editor: Editor, isReadOnly: boolean): void {
  editor.isReadOnly = isReadOnly;
}

/** An edit and its follow-ups are several commits in one task, and the listener hears of them once. */
function onEdits(editor: Editor, listener: () => void): () => void {
  let isDue = false;
  return editor.store.committed.listen(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      listener();
    });
  });
}
