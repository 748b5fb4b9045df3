import type { Point } from '@warpboard/editor-utils';
import { loadThumbnails, type StoredItem } from '@warpboard/plugins';
import { FolderOpen, Plus, Undo2, X } from 'lucide-react';
import { useEffect, useRef, useState, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import { ActionButton, Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { useEditor, useSummary, useTranslate } from '../summary';
import { LibraryTile, type Thumbnails } from './library-tile';

function useItems(): readonly StoredItem[] | Error | undefined {
  const { library } = useEditor();
  const [items, setItems] = useState<readonly StoredItem[] | Error>();
  useEffect(() => {
    const load = (): void => void library.list().then(setItems, setItems);
    load();
    return library.changed.listen(load);
  }, [library]);
  return items;
}

function useThumbnails(): Thumbnails | undefined {
  const editor = useEditor();
  const [thumbnails, setThumbnails] = useState<Thumbnails>();
  useEffect(() => {
    // Without them the items still have their names.
    const made = loadThumbnails().then(
      (module) => new module.Thumbnails(editor),
      () => undefined,
    );
    void made.then(setThumbnails);
    return () => void made.then((painter) => painter?.destroy());
  }, [editor]);
  return thumbnails;
}

/** It stays open beside the board, so that several items can be placed in a row. */
export default function LibraryPanel({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const isNarrow = useSummary((summary) => summary.isNarrow);
  const panel = useRef<HTMLElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const items = useItems();
  const thumbnails = useThumbnails();
  const [removed, setRemoved] = useState<readonly StoredItem[]>([]);
  useEffect(() => panel.current!.focus(), []);

  const close = (): void => {
    focusBoard(panel.current!);
    onClose();
  };
  const insert = (item: StoredItem, at?: Point): void => {
    focusBoard(panel.current!);
    if (isNarrow) onClose();
    editor.insertLibraryItem(item, at).catch(editor.report);
  };
  const remove = (item: StoredItem): void => {
    panel.current!.focus();
    editor.library.remove(item.key).then(() => setRemoved((earlier) => [...earlier, item]), editor.report);
  };
  const putBack = (): void =>
    void editor.library.put(removed.slice(-1)).then(() => setRemoved(removed.slice(0, -1)), editor.report);
  const onPicked = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    void editor.insertFiles([...target.files!]);
    target.value = '';
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };

  return (
    <section
      ref={panel}
      className="wb-panel wb-library"
      role="dialog"
      aria-label={t('Library')}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <header>
        <strong>{t('Library')}</strong>
        {removed.length > 0 && <Button label="Put back the removed item" icon={Undo2} onClick={putBack} />}
        <ActionButton action="add-to-library" icon={Plus} />
        <Button label="Open a library file" icon={FolderOpen} onClick={() => picker.current!.click()} />
        <Button label="Close" icon={X} onClick={close} />
        <input ref={picker} type="file" accept=".excalidrawlib" multiple hidden onChange={onPicked} />
      </header>
      {Array.isArray(items) && items.length > 0 ? (
        <ul>
          {items.map((item, index) => (
            <LibraryTile
              key={item.key}
              item={item}
              name={item.name || t(`Item ${index + 1}`)}
              thumbnails={thumbnails}
              onInsert={insert}
              onRemove={remove}
            />
          ))}
        </ul>
      ) : (
        <p className="wb-hint" role="status">
          {t(
            items instanceof Error
              ? items.message
              : items
                ? 'Add a selection to use it on any board, or drop an .excalidrawlib file.'
                : 'Loading…',
          )}
        </p>
      )}
    </section>
  );
}
