import type { Edit } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { Capsule } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';

export const CURVE_PIXELS = 0.1;

/**
 * What one sweep of an eraser has done so far. It only changes how elements are painted until it is
 * over: a draft would be rebuilt in whole on every frame, and a commit restacks the board.
 */
export interface Erasure {
  /** Whether touching the element could change anything. */
  wants(view: ViewModel): boolean;
  rub(view: ViewModel, capsule: Capsule): void;
  /** Repaints what has been rubbed since the last call. */
  show(): void;
  /** Has everything painted as the board has it. */
  restore(): void;
  edit(): Edit;
}

export type BeginErasure = (editor: Editor, firstTouch: Capsule) => Erasure;
