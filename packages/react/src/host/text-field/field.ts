import type { TextField } from '@warpboard/plugins';

/** Offsets into the plain text. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A text field in the page. */
export interface Field extends TextField {
  readonly element: HTMLElement;
  /** Shows a change that someone else has made to the text. */
  refresh(): void;
  destroy(): void;
}

/** What begins a list when it is typed, with a space, at the start of a paragraph. */
export const LIST_STARTER = /^[-*]$/;
