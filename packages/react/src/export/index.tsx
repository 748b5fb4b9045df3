import { lazy, type ReactNode } from 'react';
import { OnDemand } from '../controls/on-demand';
import { usePanel } from '../controls/use-panel';

const ExportDialog = lazy(() => import('./dialog').then((loaded) => ({ default: loaded.ExportDialog })));

export function ExportPanels(): ReactNode {
  const [isOpen, close] = usePanel('export');
  return (
    isOpen && (
      <OnDemand>
        <ExportDialog onClose={close} />
      </OnDemand>
    )
  );
}
