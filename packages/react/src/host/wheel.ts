import type { Editor, WheelInput } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { takesWheel, viewportPointOf } from './dom-input';

const LINE_PIXELS = 16;

/** Safari's report of a pinch. */
interface GestureEvent extends Event {
  readonly scale: number;
  readonly clientX: number;
  readonly clientY: number;
}

export function wheelOf(event: WheelEvent, point: Point, pagePixels: number): WheelInput {
  const unit = [1, LINE_PIXELS, pagePixels][event.deltaMode]!;
  const delta = { x: event.deltaX * unit, y: event.deltaY * unit };
  return { point, delta, zooms: event.ctrlKey || event.metaKey, shift: event.shiftKey, alt: event.altKey };
}

/** The wheel and trackpad pinches move the board, and never the page. */
export function bindWheel(
  { input, viewport }: Editor,
  root: HTMLElement,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false };
  const onWheel = (event: WheelEvent): void => {
    if (!takesWheel(root)) return;
    const wheel = wheelOf(event, viewportPointOf(event, surface), viewport.height);
    if (event.defaultPrevented || (!wheel.zooms && !surface.contains(event.target as Node))) return;
    event.preventDefault();
    input.wheel(wheel);
  };
  root.addEventListener('wheel', onWheel, options);

  // On a touch screen Safari reports a pinch twice, and the pointer events already deal with it.
  let isTouch = false;
  root.addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), options);
  root.addEventListener('pointermove', ({ pointerType }) => (isTouch = pointerType === 'touch'), options);
  let startZoom = viewport.zoom;
  const onGesture = (event: Event): void => {
    if (!takesWheel(root)) return;
    event.preventDefault();
    if (event.type === 'gesturestart') startZoom = viewport.zoom;
    if (event.type !== 'gesturechange' || isTouch) return;
    const gesture = event as GestureEvent;
    viewport.setZoom(startZoom * gesture.scale, viewportPointOf(gesture, surface));
  };
  for (const type of ['gesturestart', 'gesturechange', 'gestureend'])
    root.addEventListener(type, onGesture, options);
}
