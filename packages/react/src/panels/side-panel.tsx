import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useSummary } from '../summary';
import { Inspector } from './inspector';
import { StyleControls } from './style-controls';

/** On a narrow screen it would cover the board, so there it opens on request. */
export function SidePanel(): ReactNode {
  const [isOpen, setOpen] = useState(false);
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
        <StyleControls />
        <Inspector />
      </aside>
    </>
  );
}
