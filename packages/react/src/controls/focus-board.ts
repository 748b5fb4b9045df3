/** Gives the keys back to the board that holds this control. A field being edited applies its value. */
export function focusBoard(control: Element): void {
  control.closest<HTMLElement>('.wb-root')?.focus({ preventScroll: true });
}
