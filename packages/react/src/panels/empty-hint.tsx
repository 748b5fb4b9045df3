import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { useEditor, useSummary, useTranslate } from '../summary';

export function EmptyHint(): ReactNode {
  const t = useTranslate();
  const { actions } = useEditor();
  const isSelecting = useSummary(({ tool }) => tool === 'select');
  if (!useSummary(({ isEmpty }) => isEmpty)) return null;
  return (
    <div className="wb-empty-hint">
      {actions.has('tour') && <strong>Warpboard</strong>}
      <p>{t('Pick a tool below and draw, or drop in a photo to warp it.')}</p>
      {/* With a tool in hand, a press here must draw. */}
      {actions.has('tour') && (
        <div className="wb-offers" data-hidden={!isSelecting || undefined}>
          <Button label="Take the tour" icon={Footprints} showsLabel onClick={() => actions.run('tour')} />
        </div>
      )}
    </div>
  );
}
