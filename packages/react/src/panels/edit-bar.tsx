import { CopyPlus, Group, Redo2, Trash2, Undo2, Ungroup } from 'lucide-react';
import type { ReactNode } from 'react';
import { BoardTitle } from '../boards/board-title';
import { Bar } from '../controls/bar';
import { ActionButton } from '../controls/button';
import { MenuButton } from '../menus/menu-button';
import { useSummary } from '../summary';

export function EditBar(): ReactNode {
  if (useSummary(({ isReadOnly }) => isReadOnly))
    return (
      <Bar label="Board" className="wb-edit-bar">
        <MenuButton />
        <BoardTitle />
      </Bar>
    );
  return (
    <Bar label="Edit" className="wb-edit-bar">
      <MenuButton />
      <BoardTitle />
      <hr className="wb-wide-only" />
      <ActionButton action="undo" icon={Undo2} />
      <ActionButton action="redo" icon={Redo2} />
      <hr className="wb-wide-only" />
      <ActionButton action="duplicate" icon={CopyPlus} className="wb-wide-only" />
      <ActionButton action="delete" icon={Trash2} />
      <ActionButton action="group" icon={Group} hidesWhenDisabled />
      <ActionButton action="ungroup" icon={Ungroup} hidesWhenDisabled />
    </Bar>
  );
}
