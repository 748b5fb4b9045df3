import type { Editor } from '@warpboard/editor';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type * as Popups from '../popups';
import { useEditor } from '../summary';
import { NOT_LOADED } from './on-demand';

const store = createStore<{ popups?: typeof Popups; isLoading?: boolean }>(() => ({}));

export function loadPopups(editor: Editor, onError?: () => void): void {
  if (store.getState().popups) return;
  store.setState({ isLoading: true });
  const stop = editor.frames.track(() => !!store.getState().isLoading);
  void import('../popups')
    .then((popups) => store.setState({ popups }), onError ?? (() => undefined))
    .finally(() => {
      store.setState({ isLoading: false });
      stop();
    });
}

/** Not `lazy`, since React holds back what has suspended for 300 ms, and a menu must open at once. */
export function usePopups(isWanted: boolean): typeof Popups | undefined {
  const editor = useEditor();
  const popups = useStore(store, (state) => state.popups);
  useEffect(() => {
    if (isWanted) loadPopups(editor, () => editor.notices.emit({ kind: 'error', text: NOT_LOADED }));
  }, [editor, isWanted]);
  return isWanted ? popups : undefined;
}
