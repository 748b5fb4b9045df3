import { toPlainText, type Marks, type Paragraph } from '@warpboard/document';
import { graphemeEnds, wordEnds } from './breaks';
import { directionOf, inVisualOrder, type Direction } from './direction';
import { faceOf, type Face } from './fonts';
import type { TextMeasurer } from './measurer';
import type { TextRun } from './primitive';

/** What stays together on a line. Widths are in ems. */
export interface Piece {
  readonly start: number;
  /** Where its trailing spaces begin. They may hang beyond the line. */
  readonly inkEnd: number;
  readonly end: number;
  readonly inkWidth: number;
  readonly advance: number;
  /** Added when it follows the piece before on one line. */
  readonly kerning: number;
}

interface Stretch {
  readonly end: number;
  readonly marks: Marks;
  readonly face: Face;
}

const HANGING_SPACES = ' \u3000';
/** Alphabets kern. Pairs of ideographs do not, and are countless. */
const KERNED_PAIR = /^[ -\u058f\u2010-\u2027]{2}$/;
/** A canvas closes up Chinese punctuation, in some fonts. The field is told not to, so these are kept apart. */
const CLOSING_UP = /[\u2018-\u201d\u3000-\u301f\uff01-\uff60](?=[\u2018-\u201d\u3000-\u301f\uff01-\uff60])/g;
const NON_JOINER = '\u200c';
/** How many letters back a ligature may reach. */
const LIGATURE_REACH = 2;
/** An Arabic letter that joins the next, with its vowel signs, and a letter that can be joined. */
const JOINS_NEXT = /(?![ء-إاةد-زوٱ-ٳڈ-ڙۀۃ-ۋۍۏےۓە])[ؠ-يٮٯٱ-ۓ]\p{M}*$/u;
const JOINABLE = /[آ-يٮٯٱ-ۓە]/;
/** Without the right-to-left marks, a joiner at the end of a run would be set apart from its letter. */
const JOINER = { before: '\u200f\u200d', after: '\u200d\u200f' };

/** A paragraph measured once, to be broken at any width and set at any size. */
export class MeasuredParagraph {
  readonly text: string;
  readonly bullet: boolean;
  readonly direction: Direction;
  readonly words: readonly Piece[];
  /** Has no marks, and runs from left to right. */
  readonly isPlain: boolean;
  private readonly closesUp: boolean;
  private readonly stretches: readonly Stretch[];

  constructor(
    { bullet, spans }: Paragraph,
    fontFamily: string,
    private readonly measure: TextMeasurer,
  ) {
    let end = 0;
    this.stretches = spans.map(({ text, ...marks }) => ({
      end: (end += text.length),
      marks,
      face: faceOf(fontFamily, marks),
    }));
    this.text = toPlainText(spans);
    this.bullet = bullet;
    this.direction = directionOf(this.text);
    this.closesUp = this.text.search(CLOSING_UP) >= 0;
    this.isPlain =
      !this.direction.levels &&
      !this.closesUp &&
      !spans.some((span) => span.bold || span.italic || span.strike || span.link);
    this.words = this.piecesOf(0, wordEnds(this.text));
  }

  /** For a word that is wider than a line. */
  lettersOf({ start, inkEnd, end }: Piece): Piece[] {
    const ends = graphemeEnds(this.text.slice(start, inkEnd)).map((offset) => start + offset);
    return this.piecesOf(start, ends.with(-1, end)).map((letter, index) => {
      if (index === 0) return letter;
      const from = ends[index - 1 - LIGATURE_REACH] ?? start;
      const added = this.widthOf(from, letter.inkEnd) - this.widthOf(from, letter.start);
      return { ...letter, kerning: added - letter.inkWidth };
    });
  }

  /** One line as runs of one style and direction, from `x` rightwards. */
  runsOf(start: number, end: number, x: number, fontSize: number): TextRun[] {
    const { levels } = this.direction;
    const parts: { from: number; to: number; level: number; stretch: Stretch }[] = [];
    for (let from = start, to; from < end; from = to) {
      const [stretch, level] = [this.stretchAt(from), levels?.[from] ?? 0];
      const limit = Math.min(end, stretch.end);
      for (to = levels ? from : limit; to < limit && levels![to] === level;) to++;
      parts.push({ from, to, level, stretch });
    }
    return inVisualOrder(parts).map(({ from, to, level, stretch }) => {
      const text = this.shapedSlice(from, to);
      const width = this.measure(text, stretch.face) * fontSize;
      const run = { ...stretch.marks, text, x, width, isRtl: level % 2 === 1 };
      x += width;
      return run;
    });
  }

  private piecesOf(first: number, ends: readonly number[]): Piece[] {
    return ends.map((end, index) => {
      const start = index === 0 ? first : ends[index - 1]!;
      let inkEnd = end;
      while (inkEnd > start && HANGING_SPACES.includes(this.text[inkEnd - 1]!)) inkEnd--;
      const inkWidth = this.widthOf(start, inkEnd);
      const advance = inkEnd === end ? inkWidth : this.widthOf(start, end);
      return { start, inkEnd, end, inkWidth, advance, kerning: this.kerningAt(start) };
    });
  }

  private widthOf(start: number, end: number): number {
    let width = 0;
    for (let from = start, to; from < end; from = to) {
      const stretch = this.stretchAt(from);
      to = Math.min(end, stretch.end);
      width += this.measure(this.shapedSlice(from, to), stretch.face);
    }
    return width;
  }

  private kerningAt(at: number): number {
    const pair = at > 0 ? this.text.slice(at - 1, at + 1) : '';
    if (!KERNED_PAIR.test(pair)) return 0;
    const { face } = this.stretchAt(at);
    if (face !== this.stretchAt(at - 1).face) return 0;
    return this.measure(pair, face) - this.measure(pair[0]!, face) - this.measure(pair[1]!, face);
  }

  /** Arabic letters keep their joined forms where a word is cut by a change of style or a line's end. */
  private shapedSlice(from: number, to: number): string {
    const { text } = this;
    const slice = this.closesUp
      ? text.slice(from, to).replace(CLOSING_UP, `$&${NON_JOINER}`)
      : text.slice(from, to);
    if (!this.direction.levels) return slice;
    const joinsAt = (at: number): boolean =>
      JOINABLE.test(text[at] ?? '') && JOINS_NEXT.test(text.slice(Math.max(0, at - 4), at));
    return (joinsAt(from) ? JOINER.before : '') + slice + (joinsAt(to) ? JOINER.after : '');
  }

  private stretchAt(offset: number): Stretch {
    let [low, high] = [0, this.stretches.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.stretches[middle]!.end > offset) high = middle;
      else low = middle + 1;
    }
    return this.stretches[low]!;
  }
}
