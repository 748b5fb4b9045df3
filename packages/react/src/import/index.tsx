import { lazy, type ReactNode } from 'react';
import { OnDemand } from '../controls/on-demand';
import { usePanel } from '../controls/use-panel';
import { ImportReport } from './report';

const LibraryPanel = lazy(() => import('./library-panel'));

export function ImportPanels(): ReactNode {
  const [isOpen, close] = usePanel('library');
  return (
    <div className="wb-import-panels">
      {isOpen && (
        <OnDemand>
          <LibraryPanel onClose={close} />
        </OnDemand>
      )}
      <ImportReport />
    </div>
  );
}
