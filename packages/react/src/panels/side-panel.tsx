import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useBoardPress } from '../controls/use-board-press';
import { useSummary } from '../summary';
import { Inspector } from './inspector';
import { PictureOptions } from './picture-options';
import { StyleControls } from './style-controls';
import { TiltOptions } from './tilt-options';
import { WarpOptions } from './warp-options';

/** On a narrow screen it would cover the board, so there it opens on request. */
export function SidePanel(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useBoardPress(() => setOpen(false));
  const hasContent = useSummary(
    ({ style, placement }) => placement !== undefined || style.opacity !== undefined,
  );
  if (!hasContent) return null;
  return (
    <>
      <div className="wb-panel wb-bar wb-side-toggle">
        <Button label="Style" icon={SlidersHorizontal} pressed={isOpen} onClick={() => setOpen(!isOpen)} />
      </div>
      <aside className="wb-panel wb-side-panel" aria-label="Style and position" data-open={isOpen}>
        <WarpOptions />
        <TiltOptions />
        <StyleControls />
        <PictureOptions />
        <Inspector />
      </aside>
    </>
  );
}
