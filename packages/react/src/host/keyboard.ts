import type { Editor } from '@warpboard/editor';
import { isForBoard, keyOf } from './dom-input';

/** The keys that work a focused control stay with it. */
function worksControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' ';
  if (!(target instanceof HTMLInputElement)) return false;
  return target.type === 'range' ? /^(Arrow|Page|Home|End)/.test(key) : key === 'Enter';
}

/** The board nearly always has the focus, so it shows a ring only when Tab has just brought it there. */
function ringOnArrival(root: HTMLElement, signal: AbortSignal): void {
  let isTabbing = false;
  const ring = (isShown: boolean): void => void root.toggleAttribute('data-ringed', isShown);
  const onInput = (event: Event): void => {
    isTabbing = event instanceof KeyboardEvent && event.key === 'Tab';
    ring(false);
  };
  for (const type of ['keydown', 'pointerdown'])
    document.addEventListener(type, onInput, { signal, capture: true });
  root.addEventListener('focus', () => ring(isTabbing), { signal });
}

export function bindKeyboard({ input }: Editor, root: HTMLElement, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || !isForBoard(event, root) || worksControl(event)) return;
    if (event.key === 'Tab' && event.target !== root) return;
    if (event.key === 'Escape' && !input.gesture && (event.target as Element).closest('.wb-panel')) {
      root.focus({ preventScroll: true });
    } else if (input.keyDown(keyOf(event))) event.preventDefault();
  };
  document.addEventListener('keydown', onKeyDown, { signal });
  document.addEventListener('keyup', (event) => input.keyUp(keyOf(event)), { signal });
  ringOnArrival(root, signal);
  addEventListener('blur', () => input.blur(), { signal });
}
