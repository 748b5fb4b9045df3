import type { Marks } from '@warpboard/document';
import type { Rect } from '@warpboard/editor-utils';

/** A part of a line in one style and direction. */
export interface TextRun extends Marks {
  readonly text: string;
  /** Its left edge, from the line's. */
  readonly x: number;
  readonly width: number;
  readonly isRtl?: boolean;
}

export interface TextLine {
  /** In reading order, without a bullet. */
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly width: number;
  /** Most lines are one plain run, and leave this out. Read it through `runsOf`. */
  readonly runs?: readonly TextRun[];
}

/** Lines of one font family, already broken. They are never painted mirrored. */
export interface TextPrimitive extends Rect {
  readonly kind: 'text';
  readonly lines: readonly TextLine[];
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly color: string;
}
