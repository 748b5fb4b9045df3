import {
  Circle,
  Diamond,
  Hand,
  Image,
  MousePointer2,
  Pencil,
  Slash,
  Square,
  Sticker,
  Type,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { useSummary } from '../summary';

/** Modes that are entered from a tool light up that tool's button. */
const SHOWN_AS: Partial<Record<string, string>> = {
  typing: 'text',
  warp: 'select',
  crop: 'select',
  tilt: 'select',
};

function ToolButton({ tool, icon }: { readonly tool: string; readonly icon: LucideIcon }): ReactNode {
  const isCurrent = useSummary(({ tool: current = '' }) => (SHOWN_AS[current] ?? current) === tool);
  return <ActionButton action={`tool-${tool}`} icon={icon} pressed={isCurrent} />;
}

export function Toolbar(): ReactNode {
  return (
    <div className="wb-panel wb-bar wb-toolbar" role="toolbar" aria-label="Tools">
      <ToolButton tool="select" icon={MousePointer2} />
      <ToolButton tool="hand" icon={Hand} />
      <hr />
      <ToolButton tool="pen" icon={Pencil} />
      <ToolButton tool="rectangle" icon={Square} />
      <ToolButton tool="ellipse" icon={Circle} />
      <ToolButton tool="diamond" icon={Diamond} />
      <ToolButton tool="line" icon={Slash} />
      <hr />
      <ToolButton tool="text" icon={Type} />
      <ActionButton action="insert-image" icon={Image} />
      <ActionButton action="stickers" icon={Sticker} />
    </div>
  );
}
