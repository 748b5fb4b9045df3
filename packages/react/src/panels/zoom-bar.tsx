import { roundTo } from '@warpboard/editor-utils';
import { CornerUpLeft, MapIcon, Minus, Plus, Scan } from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar } from '../controls/bar';
import { ActionButton } from '../controls/button';
import { useSummary } from '../summary';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

const percent = (zoom: number): string => PERCENT.format(zoom < 0.1 ? zoom : roundTo(zoom, 0.01));

function ZoomLevel(): ReactNode {
  return useSummary(({ zoom }) => percent(zoom));
}

export function ZoomBar(): ReactNode {
  const hasInk = useSummary((summary) => summary.hasInk);
  const showsMinimap = useSummary(({ checked }) => checked['toggle-minimap']);
  return (
    <Bar label="Zoom" className="wb-zoom-bar">
      <ActionButton action="zoom-out" icon={Minus} className="wb-zoom-step" />
      <div className="wb-zoom-level">
        <ActionButton action="zoom-to-100" />
        <span>
          <ZoomLevel />
        </span>
      </div>
      <ActionButton action="zoom-in" icon={Plus} className="wb-zoom-step" />
      <ActionButton action="zoom-to-fit" icon={Scan} />
      <ActionButton
        action="toggle-minimap"
        icon={MapIcon}
        pressed={hasInk && showsMinimap}
        disabled={!hasInk}
        className="wb-wide-only"
      />
      <ActionButton action="zoom-back" icon={CornerUpLeft} hidesWhenDisabled className="wb-wide-only" />
    </Bar>
  );
}
