import { distance, type Point } from '@warpboard/editor-utils';
import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import { viewportPointOf } from '../host/dom-input';
import { useEditor } from '../summary';

const DRAG_PIXELS = 6;

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

interface DragOut<Item> {
  /** What is being dragged, and where in the window it is. */
  readonly dragged: { readonly item: Item; readonly left: number; readonly top: number } | undefined;
  readonly propsFor: (item: Item) => ComponentProps<'button'>;
}

/** For buttons that put something on the board: by a click, or by a drag, which gives the world point where it ends. */
export function useDragOut<Item>(onAdd: (item: Item, at?: Point) => void): DragOut<Item> {
  const { viewport } = useEditor();
  const press = useRef<{ point: Point; isDrag: boolean }>(undefined);
  const [dragged, setDragged] = useState<DragOut<Item>['dragged']>();

  const propsFor = (item: Item): ComponentProps<'button'> => ({
    onPointerDown(event) {
      press.current = { point: pointOf(event), isDrag: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!press.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      press.current.isDrag ||= distance(press.current.point, pointOf(event)) > DRAG_PIXELS;
      if (press.current.isDrag) setDragged({ item, left: event.clientX, top: event.clientY });
    },
    onPointerUp(event) {
      const surface = document.elementFromPoint(event.clientX, event.clientY)?.closest('.wb-surface');
      if (press.current?.isDrag && surface)
        onAdd(item, viewport.getLocalPoint(viewportPointOf(event, surface)));
    },
    onLostPointerCapture: () => setDragged(undefined),
    onClick: ({ detail }) => (detail === 0 || !press.current?.isDrag) && onAdd(item),
  });
  return { dragged, propsFor };
}
