import { isDeepEqual } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { Translate } from '@warpboard/plugins';
import { createContext, use, type RefObject } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { summarise, type Summary } from './summarise';

const LARGE_SELECTION = 5000;

export interface SummarisedEditor {
  readonly editor: Editor;
  readonly summary: StoreApi<Summary>;
}

export const withSummary = (editor: Editor): SummarisedEditor => ({
  editor,
  summary: createStore(() => summarise(editor)),
});

/** Updates the summary once a frame. A part that is equal keeps its identity, so its readers do not render. */
export function followEditor({ editor, summary }: SummarisedEditor): () => void {
  let hasChanged = false;
  const noteChange = (): void => void (hasChanged = true);
  const update = (): void => {
    // A change to a huge selection shows first, and the panels follow in the next frame.
    const isHurried = hasChanged && editor.selection.size > LARGE_SELECTION;
    if (isHurried) editor.frames.request();
    hasChanged = false;
    const last = summary.getState();
    const changed = Object.entries(summarise(editor, last, isHurried)).filter(
      ([key, value]) => !isDeepEqual(value, last[key as keyof Summary]),
    );
    if (changed.length > 0) summary.setState(Object.fromEntries(changed));
  };
  update();
  const stops = [
    editor.selection.changed.listen(noteChange),
    editor.store.committed.listen(noteChange),
    editor.frames.paint.listen(update),
  ];
  return () => stops.forEach((stop) => stop());
}

export const BoardContext = createContext<SummarisedEditor | undefined>(undefined);

export const RootContext = createContext<RefObject<HTMLElement | null>>({ current: null });

export const useRoot = (): RefObject<HTMLElement | null> => use(RootContext);

export const useEditor = (): Editor => use(BoardContext)!.editor;

export function useSummary<Value>(select: (summary: Summary) => Value): Value {
  return useStore(use(BoardContext)!.summary, select);
}

/** Shared controls translate their own labels. This is for the words that a panel writes itself. */
export const useTranslate = (): Translate => useSummary(({ translate }) => translate);
