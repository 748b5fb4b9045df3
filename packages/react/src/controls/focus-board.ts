import type { MouseEvent } from 'react';

/** Gives the keys back to the board that holds this control. A field being edited applies its value. */
export function focusBoard(control: Element): void {
  control.closest<HTMLElement>('.wb-root')?.focus({ preventScroll: true });
}

/** For a control's mousedown: after a click the keys go to the board, or on to the text being typed. A dialog keeps them. */
export function keepKeysWithBoard(event: MouseEvent): void {
  event.preventDefault();
  if (event.currentTarget.closest('.wb-dialog')) (event.currentTarget as HTMLElement).focus();
  else if (!document.activeElement?.closest('.wb-text-field')) focusBoard(event.currentTarget);
}
