import type { ReactNode } from 'react';
import { useSummary, useTranslate } from '../summary';

export function EmptyHint(): ReactNode {
  const t = useTranslate();
  if (!useSummary(({ isEmpty }) => isEmpty)) return null;
  return (
    <div className="wb-empty-hint">
      <strong>Warpboard</strong>
      <p>{t('Pick a tool below and draw, or drop in a photo to warp it.')}</p>
    </div>
  );
}
