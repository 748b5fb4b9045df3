import type { Matrix } from '@warpboard/editor-utils';
import { alphaOf, packColor } from '../color';
import type { TextPrimitive } from '../drawing';
import type { Batch } from './batch';
import { addSpeck } from './box-quad';
import { pixelBoxOf } from './shapes';

/** Below this many pixels to the em, letters cannot be told apart. */
export const MIN_LEGIBLE_SIZE = 3.5;
/** In ems: the band above the baseline that holds most of a line's ink, and that ink per em of width. */
const BAND = 0.62;
const INK = 0.2;

/** Each line as a bar with about as much ink as its letters. */
export function addTextBars(batch: Batch, text: TextPrimitive, matrix: Matrix, opacity: number): void {
  const color = packColor(text.color);
  const height = BAND * text.fontSize;
  for (const { x, baseline, width } of text.lines) {
    const bar = pixelBoxOf({ x, y: baseline - height, width, height }, matrix);
    const inkArea = (4 * bar.halfWidth * bar.halfHeight * INK) / BAND;
    if (width > 0) addSpeck(batch, bar, color, inkArea * opacity * alphaOf(color));
  }
}
