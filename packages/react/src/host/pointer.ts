import type { Editor, RawPointer } from '@warpboard/editor';
import { distance, type Point } from '@warpboard/editor-utils';
import { modifiersOf, viewportPointOf } from './dom-input';

const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
/** A press that strays further is a drag, and no part of a double-click. */
const CLICK_PIXELS = { mouse: 4, pen: 8, touch: 12 };
/** The bit in `buttons` for each `button`. */
const BUTTON_BITS = [1, 4, 2];

/** While another button is still down, a release comes as a move. */
function releasesButton(event: PointerEvent, button: number): boolean {
  return event.button === button && event.buttons !== 0 && !(event.buttons & (BUTTON_BITS[button] ?? 0));
}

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
      (event) => (event.target as Element).closest('.wb-text-field') || listener(event),
      { signal },
    );

  /** The latest press, while it is the only one. */
  let pressed: { pointer: RawPointer; hasStrayed: boolean } | undefined;
  /** The latest release, if its press stayed in place. */
  let lastClick: RawPointer | undefined;
  let lastTap: { point: Point; time: number } | undefined;
  /** Not every browser makes a dblclick of two taps. */
  const countTap = (tap: RawPointer | undefined, time: number): void => {
    const isSecond =
      tap &&
      lastTap &&
      distance(lastTap.point, tap.point) < DOUBLE_TAP.pixels &&
      time - lastTap.time < DOUBLE_TAP.milliseconds;
    lastTap = tap && !isSecond ? { point: tap.point, time } : undefined;
    if (isSecond) input.doubleClick(tap);
  };
  const release = (event: PointerEvent): void => {
    const pointer = pointerOf(event);
    lastClick = pressed && !pressed.hasStrayed ? pointer : undefined;
    pressed = undefined;
    input.pointerUp(pointer);
    if (pointer.device !== 'mouse') countTap(lastClick, event.timeStamp);
  };

  on('pointerdown', (event) => {
    // First, so that a field being edited applies its value to the selection that it was showing.
    root.focus({ preventScroll: true });
    const pointer = pointerOf(event);
    pressed = event.isPrimary ? { pointer, hasStrayed: false } : undefined;
    input.pointerDown(pointer);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const pointer = pointerOf(event);
    if (pressed?.pointer.id === pointer.id) {
      if (releasesButton(event, pressed.pointer.button)) return release(event);
      pressed.hasStrayed ||= distance(pressed.pointer.point, pointer.point) > CLICK_PIXELS[pointer.device];
    }
    // Insecure pages have no getCoalescedEvents.
    const coalesced = input.gesture && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    input.pointerMove({ ...pointer, samples: coalesced.length > 1 ? coalesced.map(sampleOf) : undefined });
  });
  on('pointerup', release);
  on('pointercancel', (event) => input.pointerCancel(pointerOf(event)));
  on('pointerleave', () => input.pointerLeave());
  on('dblclick', () => lastClick?.device === 'mouse' && input.doubleClick(lastClick));
  // These would select text, take the focus from a new text field, start autoscroll or paste.
  for (const type of ['mousedown', 'mouseup', 'contextmenu'] as const)
    on(type, (event) => event.preventDefault());
}
