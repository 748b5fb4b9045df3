import { distance } from '@warpboard/editor-utils';
import { viewportPointOf } from './dom-input';

const HOLD_MS = 500;
const STRAY_PIXELS = 8;

interface LongPress {
  /** The press has been held long enough. Returns whether anything came of it. */
  begin(press: PointerEvent): boolean;
  /** It was let go in place. The board has not yet heard of the release. */
  confirm(): void;
  /** It turned out to be a drag, a pinch, or a tap that a busy page heard of late. */
  withdraw(): void;
}

/** A finger or pen held still. iOS makes no contextmenu event of that. */
export function bindLongPress(surface: HTMLElement, handler: LongPress, signal: AbortSignal): void {
  let held: { press: PointerEvent; timer: ReturnType<typeof setTimeout>; hasBegun?: boolean } | undefined;
  let isSpent = false;
  const finish = (outcome: 'confirm' | 'withdraw'): void => {
    clearTimeout(held?.timer);
    if (held?.hasBegun) handler[outcome]();
    isSpent = !!held?.hasBegun;
    held = undefined;
  };
  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    listener: (event: PointerEvent) => void,
  ): void => surface.addEventListener(type, listener, { signal, capture: true });

  on('pointerdown', (press) => {
    finish('withdraw');
    if (press.pointerType === 'mouse' || !press.isPrimary) return;
    held = { press, timer: setTimeout(() => (held!.hasBegun = handler.begin(press)), HOLD_MS) };
  });
  on('pointermove', (event) => {
    if (
      held &&
      distance(viewportPointOf(event, surface), viewportPointOf(held.press, surface)) >= STRAY_PIXELS
    )
      finish('withdraw');
  });
  on(
    'pointerup',
    ({ timeStamp }) => held && finish(timeStamp - held.press.timeStamp < HOLD_MS ? 'withdraw' : 'confirm'),
  );
  // The browser may make a click of the release, which would land on whatever the press has opened.
  surface.addEventListener('touchend', (event) => isSpent && event.cancelable && event.preventDefault(), {
    signal,
  });
  on('pointercancel', () => finish('confirm'));
  signal.addEventListener('abort', () => clearTimeout(held?.timer));
}
