import type { ReactNode } from 'react';
import { useSummary } from '../summary';

export function EmptyHint(): ReactNode {
  if (!useSummary(({ isEmpty }) => isEmpty)) return null;
  return (
    <div className="wb-empty-hint">
      <strong>Warpboard</strong>
      <p>Pick a tool below and draw, or drop in a photo to warp it.</p>
    </div>
  );
}
