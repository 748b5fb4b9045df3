import type { Point } from '@warpboard/editor-utils';
import type { Sticker } from '@warpboard/plugins';
import { Fragment, useState, type ReactNode, type UIEvent } from 'react';
import { useDragOut } from '../controls/use-drag-out';
import { useTranslate } from '../summary';

/** There are well over a thousand, so more are added only as the list is scrolled. */
const PAGE = 96;

interface StickerGridProps {
  readonly stickers: readonly Sticker[];
  readonly showsGroups: boolean;
  /** A sticker that was dragged out comes with the world point at which it was let go. */
  readonly onAdd: (sticker: Sticker, at?: Point) => void;
}

export function StickerGrid({ stickers, showsGroups, onAdd }: StickerGridProps): ReactNode {
  const t = useTranslate();

  const [count, setCount] = useState(PAGE);
  const { dragged, propsFor } = useDragOut(onAdd);

  const onScroll = ({ currentTarget: list }: UIEvent): void => {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight)
      setCount(Math.min(stickers.length, count + PAGE));
  };
  return (
    <div className="wb-sticker-grid" onScroll={onScroll}>
      {stickers.slice(0, count).map((sticker, i) => (
        <Fragment key={sticker.id}>
          {showsGroups && sticker.group !== stickers[i - 1]?.group && (
            <span className="wb-section-title">{t(sticker.group)}</span>
          )}
          <button type="button" className="wb-button" title={sticker.name} {...propsFor(sticker)}>
            <img src={sticker.url} alt={sticker.name} draggable={false} loading="lazy" />
          </button>
        </Fragment>
      ))}
      {dragged && (
        <img
          className="wb-dragged-sticker"
          src={dragged.item.url}
          alt=""
          style={{ left: dragged.left, top: dragged.top }}
        />
      )}
    </div>
  );
}
