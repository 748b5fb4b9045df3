import type { TextLine } from '../drawing';

/** The width of a run of text, in ems. */
export type TextMeasurer = (text: string, fontFamily: string) => number;

export const LINE_HEIGHT = 1.3;
/** Where CSS puts Inter's baseline in a line of that height, in ems from its top. */
const BASELINE = 1.014;
/** A box sized to fit its text must still fit it after rounding. */
const SLACK = 1e-4;
const TAB = '    ';

/** A line may break after spaces or a hyphen, and on either side of a Chinese or Japanese character. */
const WIDE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const UNBREAKABLE = new RegExp(`[${WIDE}][\\p{P}\\p{M}]* *|[^ \\-${WIDE}]*-+ *|[^ \\-${WIDE}]+ *| +`, 'gu');
const graphemes = new Intl.Segmenter();

export interface TextStyle {
  readonly fontFamily: string;
  readonly fontSize: number;
}

export interface TextLayout {
  readonly lines: readonly TextLine[];
  readonly width: number;
  readonly height: number;
}

/** Breaks text into left-aligned lines: at line feeds, and wherever it would pass `maxWidth`. */
export function layoutText(
  text: string,
  style: TextStyle,
  measure: TextMeasurer,
  maxWidth = Infinity,
): TextLayout {
  const widthOf = (run: string): number => measure(run, style.fontFamily) * style.fontSize;
  const fits = (run: string): boolean => widthOf(run.trimEnd()) <= maxWidth + SLACK * style.fontSize;
  const lines = text
    .replaceAll('\t', TAB)
    .split('\n')
    .flatMap((paragraph) => (maxWidth === Infinity ? [paragraph] : wrap(paragraph, fits)))
    .map((line, row) => ({
      text: line,
      x: 0,
      baseline: (row * LINE_HEIGHT + BASELINE) * style.fontSize,
      width: widthOf(line),
    }));
  return {
    lines,
    width: lines.reduce((widest, line) => Math.max(widest, line.width), 0),
    height: lines.length * LINE_HEIGHT * style.fontSize,
  };
}

function wrap(paragraph: string, fits: (run: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  const append = (piece: string): void => {
    if (line && !fits(line + piece)) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  };
  for (const word of paragraph.match(UNBREAKABLE) ?? []) {
    if (fits(line + word)) line += word;
    else if (fits(word)) append(word);
    else {
      if (line) lines.push(line.trimEnd());
      line = '';
      for (const { segment } of graphemes.segment(word)) append(segment);
    }
  }
  return [...lines, line.trimEnd()];
}
