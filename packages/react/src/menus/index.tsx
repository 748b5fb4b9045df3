import type { Point } from '@warpboard/editor-utils';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { usePanel } from '../controls/use-panel';
import { loadPopups, usePopups } from '../controls/use-popups';
import { onFirstInput } from '../host/dom-input';
import { useEditor, useRoot } from '../summary';
import { bindRequests } from './context-requests';

/** The context menu, the palette, the stickers and the shortcut sheet. They are fetched at the first sign of a hand. */
export function Menus({ surface }: { readonly surface: RefObject<HTMLElement | null> }): ReactNode {
  const editor = useEditor();
  const root = useRoot();
  const [context, setContext] = useState<{ point: Point; board: HTMLElement }>();
  const [showsPalette, closePalette] = usePanel('commands');
  const [showsSheet, closeSheet] = usePanel('shortcuts');
  const [showsStickers, closeStickers] = usePanel('stickers', 'toggles');
  const [typed, setTyped] = useState('');
  const popups = usePopups(!!context || showsStickers || showsPalette || showsSheet);

  useEffect(() => {
    const board = root.current!;
    const mounted = new AbortController();
    const { signal } = mounted;
    bindRequests(editor, board, surface.current!, (point) => setContext(point && { point, board }), signal);
    onFirstInput(() => loadPopups(editor), signal);
    return () => mounted.abort();
  }, [editor, root, surface]);

  // Until the palette has come, what is typed for it would be taken for shortcuts.
  if (showsPalette && !popups)
    return (
      <input
        className="wb-spoken"
        aria-label={editor.translate('Search commands')}
        autoFocus
        onChange={({ target }) => setTyped(target.value)}
      />
    );

  return (
    popups && (
      <>
        {context && (
          <popups.ContextMenu {...context} onClose={() => flushSync(() => setContext(undefined))} />
        )}
        {showsPalette && (
          <popups.CommandPalette
            query={typed}
            setQuery={setTyped}
            close={() => {
              closePalette();
              setTyped('');
            }}
          />
        )}
        {showsStickers && <popups.StickerPicker editor={editor} onClose={closeStickers} />}
        {showsSheet && <popups.ShortcutSheet close={closeSheet} />}
      </>
    )
  );
}
