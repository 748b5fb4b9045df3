import { ChevronDown, ChevronUp, Search, X } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { focusBoard } from '../controls/focus-board';
import { usePanel } from '../controls/use-panel';
import { keyOf } from '../host/dom-input';
import { useEditor, useTranslate } from '../summary';

/** A match is brought to at most this size on screen, so that its surroundings still show. */
const READING_PIXELS = 24;

function OpenFindBar({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const field = useRef<HTMLInputElement>(null);
  const [found, setFound] = useState({ query: '', index: 0, count: 0 });
  useEffect(
    () => editor.panelRequested.listen((name) => name === 'find' && field.current!.select()),
    [editor],
  );

  /** Searches afresh each time, since the board may have changed. */
  const go = (query: string, wanted: number): void => {
    const ids = editor.findText(query);
    const index = (wanted + ids.length) % ids.length || 0;
    setFound({ query, index, count: ids.length });
    const view = editor.scene.get(ids[index] ?? '');
    if (!view) return;
    const { fontSize = READING_PIXELS } = editor.types.propsOf(view.record) as { fontSize?: number };
    editor.setTool('select');
    editor.selection.set(view.locked ? [] : [view]);
    editor.zoomToElement(view.id, { maxZoom: READING_PIXELS / fontSize });
  };
  const step = (by: number): void => go(found.query, found.index + by);
  const close = (): void => {
    focusBoard(field.current!);
    onClose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key === 'Enter') step(event.shiftKey ? -1 : 1);
    else if (editor.actions.find(keyOf(event.nativeEvent))?.id === 'find') field.current!.select();
    else return;
    event.preventDefault();
  };

  return (
    <div className="wb-panel wb-bar wb-find-bar" role="search">
      <label className="wb-field">
        <span aria-hidden>
          <Search />
        </span>
        <input
          ref={field}
          aria-label={t('Find text')}
          placeholder={t('Find text')}
          autoFocus
          value={found.query}
          onChange={({ target }) => go(target.value, 0)}
          onKeyDown={onKeyDown}
        />
      </label>
      <output>
        {found.query.trim() && t(found.count > 0 ? `${found.index + 1} of ${found.count}` : 'No match')}
      </output>
      <Button label="Previous match" icon={ChevronUp} disabled={found.count === 0} onClick={() => step(-1)} />
      <Button label="Next match" icon={ChevronDown} disabled={found.count === 0} onClick={() => step(1)} />
      <Button label="Close" icon={X} onClick={close} />
    </div>
  );
}

export function FindBar(): ReactNode {
  const [isOpen, close] = usePanel('find');
  return isOpen && <OpenFindBar onClose={close} />;
}
