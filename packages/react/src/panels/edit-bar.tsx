import { Command, CopyPlus, Group, Redo2, Trash2, Undo2, Ungroup } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../controls/button';

export function EditBar(): ReactNode {
  return (
    <div className="wb-panel wb-bar wb-edit-bar" role="toolbar" aria-label="Edit">
      <ActionButton action="commands" icon={Command} />
      <hr className="wb-wide-only" />
      <ActionButton action="undo" icon={Undo2} />
      <ActionButton action="redo" icon={Redo2} />
      <hr />
      <ActionButton action="duplicate" icon={CopyPlus} className="wb-wide-only" />
      <ActionButton action="delete" icon={Trash2} />
      <ActionButton action="group" icon={Group} hidesWhenDisabled />
      <ActionButton action="ungroup" icon={Ungroup} hidesWhenDisabled />
    </div>
  );
}
