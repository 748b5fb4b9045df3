import { distance, type Point } from '@warpboard/editor-utils';
import type { Sticker } from '@warpboard/plugins';
import { Fragment, useRef, useState, type PointerEvent, type ReactNode, type UIEvent } from 'react';
import { viewportPointOf } from '../host/dom-input';
import { useEditor, useTranslate } from '../summary';

/** There are well over a thousand, so more are added only as the list is scrolled. */
const PAGE = 96;
const DRAG_PIXELS = 6;

interface StickerGridProps {
  readonly stickers: readonly Sticker[];
  readonly showsGroups: boolean;
  /** A sticker that was dragged out comes with the world point at which it was let go. */
  readonly onAdd: (sticker: Sticker, at?: Point) => void;
}

export function StickerGrid({ stickers, showsGroups, onAdd }: StickerGridProps): ReactNode {
  const t = useTranslate();
  const { viewport } = useEditor();
  const [count, setCount] = useState(PAGE);
  const [dragged, setDragged] = useState<{ sticker: Sticker; point: Point }>();
  const press = useRef<{ point: Point; isDrag: boolean }>(undefined);
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

  const onScroll = ({ currentTarget: list }: UIEvent): void => {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight)
      setCount(Math.min(stickers.length, count + PAGE));
  };
  const dragging = (sticker: Sticker) => ({
    onPointerDown(event: PointerEvent) {
      press.current = { point: pointOf(event), isDrag: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      press.current.isDrag ||= distance(press.current.point, pointOf(event)) > DRAG_PIXELS;
      if (press.current.isDrag) setDragged({ sticker, point: pointOf(event) });
    },
    onPointerUp(event: PointerEvent) {
      const surface = document.elementFromPoint(event.clientX, event.clientY)?.closest('.wb-surface');
      if (press.current?.isDrag && surface)
        onAdd(sticker, viewport.getLocalPoint(viewportPointOf(event, surface)));
    },
    onLostPointerCapture: () => setDragged(undefined),
    onClick: ({ detail }: UIEvent) => (detail === 0 || !press.current?.isDrag) && onAdd(sticker),
  });

  return (
    <div className="wb-sticker-grid" onScroll={onScroll}>
      {stickers.slice(0, count).map((sticker, i) => (
        <Fragment key={sticker.id}>
          {showsGroups && sticker.group !== stickers[i - 1]?.group && (
            <span className="wb-section-title">{t(sticker.group)}</span>
          )}
          <button type="button" className="wb-button" title={sticker.name} {...dragging(sticker)}>
            <img src={sticker.url} alt={sticker.name} draggable={false} loading="lazy" />
          </button>
        </Fragment>
      ))}
      {dragged && (
        <img
          className="wb-dragged-sticker"
          src={dragged.sticker.url}
          alt=""
          style={{ left: dragged.point.x, top: dragged.point.y }}
        />
      )}
    </div>
  );
}
