import type { BoardInfo } from '@warpboard/plugins';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslate } from '../summary';
import { Thumbnail } from './thumbnail';
import { useTime } from './use-time';

interface BoardCardProps {
  readonly board: BoardInfo;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onRename: (name: string) => void;
  /** Its buttons. */
  readonly children: ReactNode;
}

export function BoardCard({ board, isOpen, onOpen, onRename, children }: BoardCardProps): ReactNode {
  const t = useTranslate();
  const time = useTime();
  const name = board.name ?? '';
  const onKeyUp = ({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void => {
    if (key === 'Enter' && !nativeEvent.isComposing)
      currentTarget.closest('li')!.querySelector('button')!.focus();
  };
  return (
    <li className="wb-card" aria-current={isOpen || undefined}>
      <button type="button" aria-label={t(`Open “${name || t('Untitled')}”`)} onClick={onOpen}>
        <Thumbnail id={board.id} />
      </button>
      <input
        key={name}
        className="wb-text-input"
        aria-label={t('Name')}
        placeholder={t('Untitled')}
        defaultValue={name}
        onKeyUp={onKeyUp}
        onBlur={({ target }) => target.value !== name && onRename(target.value)}
      />
      <div className="wb-bar">
        <time>{time(board.editedAt)}</time>
        {children}
      </div>
    </li>
  );
}
