import { Share2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { OnDemand } from '../controls/on-demand';
import { usePanel } from '../controls/use-panel';
import { useEditor, useSummary } from '../summary';
import './live-bar.css';

const ShareDialog = lazy(async () => ({ default: (await import('./share-dialog')).ShareDialog }));
const Company = lazy(async () => ({ default: (await import('./company')).Company }));

/** The Share button. The rest loads when it is pressed, or when the board is a shared one. */
export function LivePanels(): ReactNode {
  const { actions } = useEditor();
  const isLive = useSummary((summary) => summary.isLive);
  const [isOpen, close] = usePanel('share');
  if (!actions.has('share')) return null;
  return (
    <>
      <div className="wb-panel wb-bar wb-live-bar">
        {isLive && (
          <OnDemand>
            <Company />
          </OnDemand>
        )}
        <ActionButton action="share" icon={Share2} showsLabel className="wb-primary wb-share" />
      </div>
      {isOpen && (
        <OnDemand>
          <ShareDialog onClose={close} />
        </OnDemand>
      )}
    </>
  );
}
