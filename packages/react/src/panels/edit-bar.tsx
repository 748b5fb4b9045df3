import { CopyPlus, Group, Redo2, Trash2, Undo2, Ungroup } from 'lucide-react';
import type { ReactNode } from 'react';
import { BoardTitle } from '../boards/board-title';
import { Bar } from '../controls/bar';
import { ActionButton } from '../controls/button';
import { MainMenu } from '../menus/main-menu';
import { useSummary } from '../summary';

export function EditBar(): ReactNode {
  if (useSummary(({ isReadOnly }) => isReadOnly))
    return (
      <Bar label="Board" className="wb-edit-bar">
        <MainMenu />
        <BoardTitle />
      </Bar>
    );
  return (
    <Bar label="Edit" className="wb-edit-bar">
      <MainMenu />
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
