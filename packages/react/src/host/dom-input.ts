import type { KeyInput, Modifiers } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import { isApple } from '../platform';

type Keys = Pick<KeyboardEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

export function modifiersOf(event: Keys): Modifiers {
  return { shift: event.shiftKey, alt: event.altKey, mod: isApple() ? event.metaKey : event.ctrlKey };
}

export function keyOf(event: KeyboardEvent): KeyInput {
  // Nothing newer tells which letter a key has while Option, or another script, changes what it types.
  const { key, code, keyCode, altKey, metaKey } = event;
  return {
    key,
    code,
    letter: /^[A-Z]$/.exec(String.fromCharCode(keyCode))?.[0],
    altGraph: isApple() ? altKey && !metaKey && /^[!-~]$/.test(key) : event.getModifierState('AltGraph'),
    ...modifiersOf(event),
  };
}

/** The corner is read afresh each time, since the page may have scrolled or the container moved. */
export function viewportPointOf(event: Pick<MouseEvent, 'clientX' | 'clientY'>, surface: Element): Point {
  const { left, top } = surface.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

const isWholePage = (root: HTMLElement): boolean => root.hasAttribute('data-whole-page');

/** A board that is one part of a page leaves the wheel to the page until it has the focus. */
export const takesWheel = (root: HTMLElement): boolean =>
  isWholePage(root) || root.contains(document.activeElement);

/** Whether the event is for the board: from inside it, or from its own page while nothing has the focus. */
export function isForBoard({ target }: Pick<Event, 'target'>, root: HTMLElement): boolean {
  if (
    !(target instanceof Element) ||
    target.closest('.wb-text-field, textarea, input:not([type=range], [type=color]), [role=menu], .wb-dialog')
  )
    return false;
  return (target === document.body && isWholePage(root)) || root.contains(target);
}

/** For fetching what is needed only once someone uses the page, a moment before it is. */
export function onFirstInput(listener: () => void, signal: AbortSignal): void {
  for (const type of ['pointermove', 'pointerdown', 'keydown'])
    document.addEventListener(type, listener, { signal, once: true, capture: true });
}
