import type { Editor } from '@warpboard/editor';
import { isForBoard, keyOf } from './dom-input';

/** The keys that work a focused control stay with it. */
function worksControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' ';
  if (!(target instanceof HTMLInputElement)) return false;
  return target.type === 'range' ? /^(Arrow|Page|Home|End)/.test(key) : key === 'Enter';
}

export function bindKeyboard({ input }: Editor, root: HTMLElement, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || !isForBoard(event, root) || worksControl(event)) return;
    if (input.keyDown(keyOf(event))) event.preventDefault();
  };
  document.addEventListener('keydown', onKeyDown, { signal });
  document.addEventListener('keyup', (event) => input.keyUp(keyOf(event)), { signal });
  addEventListener('blur', () => input.blur(), { signal });
}
