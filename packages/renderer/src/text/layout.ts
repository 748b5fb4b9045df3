import { BULLET, paragraphsOf, toRichText, type RichText } from '@warpboard/document';
import { faceOf } from './fonts';
import type { TextMeasurer } from './measurer';
import { MeasuredParagraph } from './paragraph';
import type { TextLine } from './primitive';
import { wrap, type Row } from './wrap';

export const LINE_HEIGHT = 1.3;
/** In ems from the top of a line: where CSS puts Inter's baseline. Every font is set on it. */
export const BASELINE = 1.014;
/** In ems. A bullet stands in the middle of it. */
export const LIST_INDENT = 1;
/** In ems: by how much another engine's idea of a line's width may differ from ours. */
const DOUBT = 0.1;

/** In a paragraph that runs from right to left, left and right change places. */
export type TextAlign = 'left' | 'center' | 'right';

export interface TextStyle {
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly align?: TextAlign;
}

export interface TextLayout {
  readonly lines: readonly TextLine[];
  /** With `width`, the part of the room that the lines take. */
  readonly x: number;
  readonly width: number;
  readonly height: number;
  /** Whether the first paragraph runs from right to left. */
  readonly isRtl: boolean;
  /** A word was too wide for a line. */
  readonly splitsWord: boolean;
  /** A width near the given one that breaks the same lines, and where none is a close call. */
  readonly safeWidth: number;
}

/** The share of a line's spare room that lies to its left. */
export const leftShareOf = (align: TextAlign, isRtl: boolean): number =>
  align === 'center' ? 0.5 : Number((align === 'right') !== isRtl);

/** A tab shows as four spaces. */
export const expandTabs = (rich: RichText): RichText =>
  rich.map((span) =>
    span.text.includes('\t') ? { ...span, text: span.text.replaceAll('\t', '    ') } : span,
  );

/**
 * Breaks text into lines: at line feeds, and wherever it would pass `maxWidth`. They are aligned within
 * that width or, without one, within the longest of them.
 */
export function layoutText(
  text: RichText | string,
  style: TextStyle,
  measure: TextMeasurer,
  maxWidth = Infinity,
): TextLayout {
  const { fontFamily, fontSize, align = 'left' } = style;
  const paragraphs = measured(text, fontFamily, measure);
  const limit = maxWidth / fontSize;
  const set: { paragraph: MeasuredParagraph; row: Row; taken: number }[] = [];
  let [widest, widestInk, nextWidth, splitsWord] = [0, 0, Infinity, false];
  for (const paragraph of paragraphs) {
    const indent = paragraph.bullet ? LIST_INDENT : 0;
    const wrapped = wrap(paragraph, limit - indent);
    nextWidth = Math.min(nextWidth, wrapped.nextWidth + indent);
    splitsWord ||= wrapped.splitsWord;
    for (const row of wrapped.rows) {
      // Spaces at the end of a paragraph take room, as far as there is any.
      const spaced = row === wrapped.rows.at(-1) ? Math.min(indent + row.advance, limit) : 0;
      const taken = Math.max(indent + row.inkWidth, spaced);
      set.push({ paragraph, row, taken });
      widest = Math.max(widest, taken);
      widestInk = Math.max(widestInk, indent + row.inkWidth);
    }
  }

  const room = limit === Infinity ? widest : limit;
  let [left, right] = [Infinity, -Infinity];
  const lines = set.map(({ paragraph, row, taken }, index): TextLine => {
    const { isRtl } = paragraph.direction;
    const start = Math.max(0, room - taken) * leftShareOf(align, isRtl) * fontSize;
    const end = start + taken * fontSize;
    [left, right] = [Math.min(left, start), Math.max(right, end)];
    const line = lineOf(paragraph, row, style, measure);
    return {
      ...line,
      x: isRtl ? end - line.width : start,
      baseline: (index * LINE_HEIGHT + BASELINE) * fontSize,
    };
  });
  const margin = Math.min(DOUBT, (nextWidth - widestInk) / 2);
  return {
    lines,
    x: left,
    width: right - left,
    height: lines.length * LINE_HEIGHT * fontSize,
    isRtl: paragraphs[0]!.direction.isRtl,
    splitsWord,
    safeWidth:
      (margin > 0 ? Math.min(Math.max(room, widestInk + margin), nextWidth - margin) : room) * fontSize,
  };
}

function lineOf(
  paragraph: MeasuredParagraph,
  { start, inkEnd, inkWidth }: Row,
  { fontFamily, fontSize }: TextStyle,
  measure: TextMeasurer,
): Omit<TextLine, 'x' | 'baseline'> {
  const text = paragraph.text.slice(start, inkEnd);
  const indent = paragraph.bullet ? LIST_INDENT * fontSize : 0;
  if (paragraph.isPlain && !indent) return { text, width: inkWidth * fontSize };
  const { isRtl } = paragraph.direction;
  const runs = paragraph.runsOf(start, inkEnd, isRtl ? 0 : indent, fontSize);
  const width = runs.reduce((sum, run) => sum + run.width, indent);
  if (indent && start === 0) {
    const dot = BULLET.trim();
    const dotWidth = measure(dot, faceOf(fontFamily)) * fontSize;
    runs.push({ text: dot, x: (isRtl ? width - indent : 0) + (indent - dotWidth) / 2, width: dotWidth });
  }
  return { text, width, runs };
}

/** One text is laid out several times in a row: to fit its box, to shrink it, to draw it. */
let latest: { key: unknown[]; paragraphs: MeasuredParagraph[] } | undefined;

function measured(text: RichText | string, fontFamily: string, measure: TextMeasurer): MeasuredParagraph[] {
  const key = [text, fontFamily, measure, measure.version];
  if (!latest?.key.every((part, index) => part === key[index])) {
    const paragraphs = paragraphsOf(expandTabs(typeof text === 'string' ? toRichText(text) : text));
    latest = { key, paragraphs: paragraphs.map((each) => new MeasuredParagraph(each, fontFamily, measure)) };
  }
  return latest!.paragraphs;
}
