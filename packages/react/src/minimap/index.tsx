import { useEffect, useRef, type ReactNode } from 'react';
import { keepKeysWithBoard } from '../controls/focus-board';
import { useEditor, useSummary, useTranslate } from '../summary';
import { showMinimap } from './show-minimap';

function OpenMinimap(): ReactNode {
  const t = useTranslate();
  const editor = useEditor();
  const map = useRef<HTMLDivElement>(null);
  useEffect(() => showMinimap(editor, map.current!), [editor]);
  return (
    <div
      ref={map}
      className="wb-panel wb-minimap"
      role="group"
      aria-label={t('Map of the board')}
      aria-description={t('The arrow keys move the view. Plus and minus zoom.')}
      tabIndex={0}
      onMouseDown={keepKeysWithBoard}
    />
  );
}

export function Minimap(): ReactNode {
  const isShown = useSummary(
    ({ hasInk, checked, tool }) => hasInk && checked['toggle-minimap'] && tool !== 'slides',
  );
  return isShown && <OpenMinimap />;
}
