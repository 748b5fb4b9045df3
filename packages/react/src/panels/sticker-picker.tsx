import type { Editor } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { loadStickerCatalogue, type Sticker } from '@warpboard/plugins';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { focusBoard } from '../controls/focus-board';
import { useBoardPress } from '../controls/use-board-press';
import { useTranslate } from '../summary';
import { StickerGrid } from './sticker-grid';

type Find = (query: string) => readonly Sticker[];

async function loadFinder(): Promise<Find> {
  const { loadStickers, searchStickers } = await loadStickerCatalogue();
  const stickers = await loadStickers();
  return (query) => (query.trim() ? searchStickers(stickers, query) : stickers);
}

export function StickerPicker({
  editor,
  onClose,
}: {
  readonly editor: Editor;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslate();
  const panel = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [catalogue, setCatalogue] = useState<{ find: Find } | 'loading' | 'failed'>('loading');
  const [query, setQuery] = useState('');
  const stickers = typeof catalogue === 'object' ? catalogue.find(query) : [];
  useEffect(() => {
    loadFinder().then(
      (find) => setCatalogue({ find }),
      () => setCatalogue('failed'),
    );
  }, []);
  // On a touch screen, a keyboard for the search field would cover the stickers.
  useEffect(() => {
    const hasKeys = matchMedia('(hover: hover)').matches || navigator.maxTouchPoints === 0;
    (hasKeys ? field : panel).current!.focus();
  }, []);
  useBoardPress(onClose);

  const close = (): void => {
    focusBoard(panel.current!);
    onClose();
  };
  const add = (sticker: Sticker, at?: Point): void => {
    close();
    editor.addSticker(sticker, { at }).catch(editor.report);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement && stickers[0])
      add(stickers[0]);
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={panel}
      className="wb-panel wb-sticker-picker"
      role="dialog"
      tabIndex={-1}
      aria-label={t('Stickers')}
      onKeyDown={onKeyDown}
    >
      <label className="wb-field">
        <span aria-hidden>
          <Search />
        </span>
        <input
          ref={field}
          aria-label={t('Search stickers')}
          placeholder={t('Search stickers')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </label>
      {stickers.length > 0 ? (
        <StickerGrid key={query} stickers={stickers} showsGroups={!query.trim()} onAdd={add} />
      ) : (
        <p className="wb-hint" role="status">
          {catalogue === 'loading' && t('Loading…')}
          {catalogue === 'failed' &&
            t('The stickers could not be loaded. Check the connection, then reload.')}
          {typeof catalogue === 'object' && t(`Nothing matches “${query}”.`)}
        </p>
      )}
    </div>
  );
}
