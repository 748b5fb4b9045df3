import type { Editor, RawPointer } from '@warpboard/editor';
import { distance, type Point } from '@warpboard/editor-utils';
import { modifiersOf, viewportPointOf } from './dom-input';

const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

export function bindPointer(
  { input }: Editor,
  root: HTMLElement,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  const sampleOf = (event: PointerEvent) => ({
    point: viewportPointOf(event, surface),
    pressure: event.pressure,
  });
  const pointerOf = (event: PointerEvent): RawPointer => ({
    ...sampleOf(event),
    ...modifiersOf(event),
    id: event.pointerId,
    device: event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse',
    button: event.button,
  });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    surface.addEventListener(
      type,
      (event) => event.target instanceof HTMLTextAreaElement || listener(event),
      { signal },
    );

  let lastUp: RawPointer | undefined;
  let touchedAt: Point | undefined;
  let lastTap: { point: Point; time: number } | undefined;
  /** Not every browser makes a dblclick of two taps. */
  const countTap = (pointer: RawPointer, time: number): void => {
    const isNear = (point: Point | undefined): boolean =>
      !!point && distance(point, pointer.point) < DOUBLE_TAP.pixels;
    const isTap = isNear(touchedAt);
    const isSecond =
      isTap && lastTap && isNear(lastTap.point) && time - lastTap.time < DOUBLE_TAP.milliseconds;
    lastTap = isTap && !isSecond ? { point: pointer.point, time } : undefined;
    if (isSecond) input.doubleClick(pointer);
  };

  on('pointerdown', (event) => {
    // First, so that a field being edited applies its value to the selection that it was showing.
    root.focus({ preventScroll: true });
    const pointer = pointerOf(event);
    touchedAt = event.isPrimary ? pointer.point : undefined;
    input.pointerDown(pointer);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    // Insecure pages have no getCoalescedEvents.
    const coalesced = input.gesture && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    input.pointerMove({
      ...pointerOf(event),
      samples: coalesced.length > 1 ? coalesced.map(sampleOf) : undefined,
    });
  });
  on('pointerup', (event) => {
    input.pointerUp((lastUp = pointerOf(event)));
    if (lastUp.device === 'touch') countTap(lastUp, event.timeStamp);
  });
  on('pointercancel', (event) => input.pointerCancel(pointerOf(event)));
  on('pointerleave', () => input.pointerLeave());
  on('dblclick', () => lastUp && lastUp.device !== 'touch' && input.doubleClick(lastUp));
  // These would select text, take the focus from a new text field, start autoscroll or paste.
  for (const type of ['mousedown', 'mouseup', 'contextmenu'] as const)
    on(type, (event) => event.preventDefault());
}
