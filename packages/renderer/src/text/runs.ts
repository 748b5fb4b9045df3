import { unmirrored, type Matrix, type Point } from '@warpboard/editor-utils';
import { colord } from 'colord';
import { BASELINE, LINE_HEIGHT } from './layout';
import type { TextLine, TextPrimitive, TextRun } from './primitive';

/** In ems: the thickness of the rules under a link and through struck words, and their tops below the baseline. */
export const RULES = { thickness: 0.06, link: 0.14, strike: -0.35 };

export const runsOf = ({ runs, text, width }: TextLine): readonly TextRun[] =>
  runs ?? [{ text, x: 0, width }];

/** Links are blue among black, grey or white words. Among coloured ones the underline is enough. */
export function linkColorOf(textColor: string): string {
  const color = colord(textColor);
  const { r, g, b, a } = color.toRgb();
  if (!color.isValid() || Math.max(r, g, b) - Math.min(r, g, b) > 32) return textColor;
  return colord(color.brightness() > 0.6 ? '#8ab4ff' : '#1c5fd6')
    .alpha(a)
    .toHex();
}

/** The link under a point. `matrix` takes the text to the point's space. */
export function linkAt(text: TextPrimitive, matrix: Matrix, point: Point): string | undefined {
  const { x, y } = unmirrored(text, matrix).applyInverse(point);
  const top = text.lines[0]!.baseline - BASELINE * text.fontSize;
  const line = text.lines[Math.floor((y - top) / (LINE_HEIGHT * text.fontSize))];
  return line?.runs?.find((run) => x >= line.x + run.x && x <= line.x + run.x + run.width)?.link;
}
