import type { Point } from '@warpboard/editor-utils';
import type { loadThumbnails, StoredItem } from '@warpboard/plugins';
import { Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { useDragOut } from '../controls/use-drag-out';
import { useSummary } from '../summary';

export type Thumbnails = InstanceType<Awaited<ReturnType<typeof loadThumbnails>>['Thumbnails']>;

/** Twice the size at which it is shown. */
const ROOM = { width: 144, height: 144 };

interface TileProps {
  readonly item: StoredItem;
  readonly name: string;
  readonly thumbnails: Thumbnails | undefined;
  /** An item that was dragged out comes with the world point at which it was let go. */
  readonly onInsert: (item: StoredItem, at?: Point) => void;
  readonly onRemove: (item: StoredItem) => void;
}

export function LibraryTile({ item, name, thumbnails, onInsert, onRemove }: TileProps): ReactNode {
  const isDark = useSummary((summary) => summary.isDark);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { dragged, propsFor } = useDragOut(onInsert);

  // An item never changes, though it is read anew with every change to the list.
  const paint = useEffectEvent((painter: Thumbnails, dark: boolean, signal: AbortSignal) =>
    painter.paint(item, canvas.current!, ROOM, dark, signal),
  );
  useEffect(() => {
    if (!thumbnails) return undefined;
    const controller = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void paint(thumbnails, isDark, controller.signal);
    });
    observer.observe(canvas.current!);
    return () => {
      observer.disconnect();
      controller.abort();
    };
  }, [thumbnails, isDark]);

  return (
    <li>
      <button
        type="button"
        className="wb-button wb-library-item"
        aria-label={name}
        title={name}
        {...propsFor(item)}
      >
        <canvas
          ref={canvas}
          data-dragged={dragged && ''}
          style={dragged && { left: dragged.left, top: dragged.top }}
        />
      </button>
      <Button
        label={`Remove “${name}”`}
        icon={Trash2}
        className="wb-library-remove"
        onClick={() => onRemove(item)}
      />
    </li>
  );
}
