import { lazy, useEffect, type ReactNode } from 'react';
import { OnDemand } from '../controls/on-demand';
import { usePanel } from '../controls/use-panel';
import { useEditor } from '../summary';
import { keepThumbnail } from './keep-thumbnail';

const BoardList = lazy(async () => ({ default: (await import('./board-list')).BoardList }));
const Versions = lazy(async () => ({ default: (await import('./versions')).Versions }));

export function BoardPanels(): ReactNode {
  const editor = useEditor();
  const [showsList, closeList] = usePanel('boards');
  const [showsVersions, closeVersions] = usePanel('versions');
  useEffect(() => keepThumbnail(editor), [editor]);
  return (
    <>
      {showsList && (
        <OnDemand>
          <BoardList onClose={closeList} />
        </OnDemand>
      )}
      {showsVersions && (
        <OnDemand>
          <Versions onClose={closeVersions} />
        </OnDemand>
      )}
    </>
  );
}
