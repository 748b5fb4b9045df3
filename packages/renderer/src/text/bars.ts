import { unmirrored, type Matrix } from '@warpboard/editor-utils';
import { alphaOf, packColor } from '../color';
import { pixelBoxOf } from '../geometry/pixel-box';
import type { SpeckPainter } from '../stage/painter';
import type { TextPrimitive } from './primitive';

/** Below this many pixels to the em, letters cannot be told apart. */
const MIN_LEGIBLE_SIZE = 3.5;
/** In ems: the band above the baseline that holds most of a line's ink, and that ink per em of width. */
const TEXT_BAND = 0.62;
const TEXT_INK = 0.2;
/** Paints each line as a bar if the text is too small to read, and says whether it did. */
export function paintTextAsBars(
  painter: SpeckPainter,
  text: TextPrimitive,
  matrix: Matrix,
  opacity: number,
): boolean {
  if (text.fontSize * matrix.meanScale >= MIN_LEGIBLE_SIZE) return false;
  const color = packColor(text.color);
  const height = TEXT_BAND * text.fontSize;
  for (const { x, baseline, width } of text.lines) {
    const bar = pixelBoxOf({ x, y: baseline - height, width, height }, unmirrored(text, matrix));
    const inkArea = (4 * bar.halfWidth * bar.halfHeight * TEXT_INK) / TEXT_BAND;
    if (width > 0) painter.drawSpeck(bar, color, inkArea * opacity * alphaOf(color));
  }
  return true;
}
