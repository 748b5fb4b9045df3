import { Check, Grid3x3, RotateCcw, TextCursor, VectorSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';
import { useSummary } from '../summary';

/** What can be done with just this kind of element. It is hidden while it has no buttons. */
export function ContextBar(): ReactNode {
  const warp = useSummary((summary) => summary.warp);
  return (
    <div className="wb-panel wb-bar wb-context-bar" role="toolbar" aria-label="Selected element">
      <ActionButton action="edit-text" icon={TextCursor} showsLabel hidesWhenDisabled />
      <ActionButton action="warp" icon={VectorSquare} showsLabel hidesWhenDisabled />
      {warp && (
        <>
          <ActionButton action="warp-perspective" showsLabel pressed={warp.mode === 'perspective'} />
          <ActionButton action="warp-bilinear" showsLabel pressed={warp.mode === 'bilinear'} />
          <hr />
          <ActionButton action="warp-grid" icon={Grid3x3} pressed={warp.showsGrid} />
          <ActionButton action="warp-reset" icon={RotateCcw} />
          <hr />
          <ActionButton action="warp-done" icon={Check} showsLabel className="wb-primary" />
        </>
      )}
    </div>
  );
}
