import {
  describeFailure,
  newBoardInfo,
  type BoardId,
  type BoardInfo,
  type StoredBoard,
} from '@warpboard/plugins';
import { Plus, Trash2, Undo2, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Dialog } from '../menus/dialog';
import { useEditor, useTranslate } from '../summary';
import { BoardCard } from './board-card';
import './boards.css';

function useBoards({ shelf, id }: StoredBoard): { boards?: readonly BoardInfo[]; failure?: string } {
  const [listed, setListed] = useState({});
  useEffect(() => {
    const read = (): void =>
      void shelf.list().then(
        // A new board is not stored until it has something in it.
        (boards) =>
          setListed({
            boards: boards.some((board) => board.id === id) ? boards : [newBoardInfo(id), ...boards],
          }),
        (error: unknown) => setListed({ failure: describeFailure(error) }),
      );
    read();
    return shelf.changed.listen(read);
  }, [shelf, id]);
  return listed;
}

/** All boards in this browser, and the trash. */
export function BoardList({ onClose }: { readonly onClose: () => void }): ReactNode {
  const editor = useEditor();
  const t = useTranslate();
  const [stored, switcher] = [editor.stored!, editor.boards!];
  const { shelf } = stored;
  const { boards, failure } = useBoards(stored);
  const [showsTrash, setShowsTrash] = useState(false);
  const [doomed, setDoomed] = useState<BoardId>();
  const shown = boards?.filter(({ trashedAt }) => !!trashedAt === showsTrash) ?? [];

  const attempt = (work: Promise<unknown>): void =>
    void work.catch((error: unknown) => editor.notices.emit({ kind: 'error', text: describeFailure(error) }));
  const leaveFor = (opening: Promise<unknown>): void => {
    onClose();
    attempt(opening);
  };
  const open = async ({ id, trashedAt }: BoardInfo): Promise<void> => {
    if (trashedAt) await shelf.setTrashed(id, false);
    await switcher.open(id);
  };
  const trash = async (id: BoardId): Promise<void> => {
    const other = shown.find((board) => board.id !== id);
    const next = id === stored.id ? await (other ? switcher.open(other.id) : switcher.create()) : editor;
    if (!next) return;
    await shelf.setTrashed(id, true);
    next.panelRequested.emit('boards');
  };
  const buttonsFor = ({ id }: BoardInfo): ReactNode => {
    if (!showsTrash)
      return <Button label="Move to the trash" icon={Trash2} onClick={() => attempt(trash(id))} />;
    if (id === doomed)
      return (
        <Button
          label="Delete for good"
          showsLabel
          autoFocus
          className="wb-danger"
          onClick={() => attempt(shelf.purge(id))}
        />
      );
    return (
      <>
        <Button label="Put back" icon={Undo2} onClick={() => attempt(shelf.setTrashed(id, false))} />
        <Button label="Delete" icon={Trash2} onClick={() => setDoomed(id)} />
      </>
    );
  };

  return (
    <Dialog title="All boards" className="wb-boards" onClose={onClose}>
      <div className="wb-bar wb-dialog-head">
        <Button label="Boards" showsLabel pressed={!showsTrash} onClick={() => setShowsTrash(false)} />
        <Button label="Trash" showsLabel pressed={showsTrash} onClick={() => setShowsTrash(true)} />
        <span />
        <Button
          label="New board"
          icon={Plus}
          showsLabel
          className="wb-primary"
          onClick={() => leaveFor(switcher.create())}
        />
        <Button label="Close" icon={X} onClick={onClose} />
      </div>
      {failure && (
        <p className="wb-hint" role="alert">
          {t(failure)}
        </p>
      )}
      {boards && shown.length === 0 && (
        <p className="wb-hint">{t('Boards stay in the trash until you delete them.')}</p>
      )}
      <ul className="wb-cards">
        {shown.map((board) => (
          <BoardCard
            key={board.id}
            board={board}
            isOpen={board.id === stored.id}
            onOpen={() => leaveFor(open(board))}
            onRename={(name) =>
              attempt(board.id === stored.id ? stored.rename(name) : shelf.rename(board.id, name))
            }
          >
            {buttonsFor(board)}
          </BoardCard>
        ))}
      </ul>
    </Dialog>
  );
}
