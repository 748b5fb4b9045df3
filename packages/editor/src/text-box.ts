import type { Rect } from '@warpboard/editor-utils';
import type { TextAlign, TextStyle } from '@warpboard/renderer';

/** Where an element's words go, in its own space. */
export interface TextBox extends Rect, TextStyle {
  readonly color: string;
  readonly align: TextAlign;
  /** Lines break at the box's width. */
  readonly wraps: boolean;
}
