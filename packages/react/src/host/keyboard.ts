import type { Editor, KeyInput } from '@warpboard/editor';
import { isForBoard, modifiersOf } from './dom-input';

const keyOf = (event: KeyboardEvent): KeyInput => ({
  key: event.key,
  code: event.code,
  ...modifiersOf(event),
});

/** The keys that work a focused control stay with it. */
function worksControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' ';
  return target instanceof HTMLInputElement && /^(Arrow|Page|Home|End|Enter)/.test(key);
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
