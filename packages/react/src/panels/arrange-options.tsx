import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalDistributeCenter,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalDistributeCenter,
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpToLine,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  LayoutGrid,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { Section } from '../controls/section';
import { useSummary } from '../summary';

const ALIGN = {
  'align-left': AlignStartVertical,
  'align-centre': AlignCenterVertical,
  'align-right': AlignEndVertical,
  'align-top': AlignStartHorizontal,
  'align-middle': AlignCenterHorizontal,
  'align-bottom': AlignEndHorizontal,
  'distribute-across': AlignHorizontalDistributeCenter,
  'distribute-down': AlignVerticalDistributeCenter,
  tidy: LayoutGrid,
};
const ORDER = {
  'send-to-back': ArrowDownToLine,
  'send-backward': ArrowDown,
  'bring-forward': ArrowUp,
  'bring-to-front': ArrowUpToLine,
  'flip-horizontal': CaretsToAxisDashedVertical,
  'flip-vertical': CaretsToAxisDashedHorizontal,
};

function ActionGrid({
  title,
  icons,
}: {
  readonly title: string;
  readonly icons: Record<string, LucideIcon>;
}): ReactNode {
  return (
    <Section title={title}>
      <div className="wb-action-grid">
        {Object.entries(icons).map(([id, icon]) => (
          <ActionButton key={id} action={id} icon={icon} />
        ))}
      </div>
    </Section>
  );
}

export function ArrangeOptions(): ReactNode {
  if (!useSummary(({ selectedCount, tool }) => selectedCount > 1 && tool === 'select')) return null;
  return (
    <>
      <ActionGrid title="Align" icons={ALIGN} />
      <ActionGrid title="Order and flip" icons={ORDER} />
    </>
  );
}
