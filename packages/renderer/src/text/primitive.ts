import type { Rect } from '@warpboard/editor-utils';

export interface TextLine {
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly width: number;
}

/** Lines of one font, already broken. They are never painted mirrored. */
export interface TextPrimitive extends Rect {
  readonly kind: 'text';
  readonly lines: readonly TextLine[];
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly color: string;
}
