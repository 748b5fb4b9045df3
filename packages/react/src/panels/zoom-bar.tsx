import { CornerUpLeft, Minus, Plus, Scan } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { useSummary } from '../summary';

const percent = (zoom: number): string =>
  `${(zoom * 100).toLocaleString('en', { maximumFractionDigits: zoom < 0.1 ? 1 : 0 })}%`;

function ZoomLevel(): ReactNode {
  return useSummary(({ zoom }) => percent(zoom));
}

export function ZoomBar(): ReactNode {
  return (
    <div className="wb-panel wb-bar wb-zoom-bar" role="toolbar" aria-label="Zoom">
      <ActionButton action="zoom-out" icon={Minus} className="wb-wide-only" />
      <ActionButton action="zoom-to-100" className="wb-zoom-level">
        <ZoomLevel />
      </ActionButton>
      <ActionButton action="zoom-in" icon={Plus} className="wb-wide-only" />
      <ActionButton action="zoom-to-fit" icon={Scan} />
      <ActionButton action="zoom-back" icon={CornerUpLeft} hidesWhenDisabled className="wb-wide-only" />
    </div>
  );
}
