import type { MeasuredParagraph, Piece } from './paragraph';

/** A box sized to fit its text must still fit it after rounding. */
const SLACK = 1e-4;

export type Row = Pick<Piece, 'start' | 'inkEnd' | 'inkWidth' | 'advance'>;

export interface Wrapped {
  readonly rows: readonly Row[];
  /** The least room in which some line would take more. */
  readonly nextWidth: number;
  readonly splitsWord: boolean;
}

/** Fills each line in turn, as CSS does with `pre-wrap` and `break-word`. Widths are in ems. */
export function wrap(paragraph: MeasuredParagraph, room: number): Wrapped {
  const rows: Row[] = [];
  let row: Row | undefined;
  let nextWidth = Infinity;
  let splitsWord = false;

  const fits = (width: number): boolean => {
    if (width <= room + SLACK) return true;
    nextWidth = Math.min(nextWidth, width);
    return false;
  };
  const startRow = (next?: Row): void => {
    if (row) rows.push(row);
    row = next;
  };
  const place = (piece: Piece): void => {
    const before = row ? row.advance + piece.kerning : 0;
    if (!row || !fits(before + piece.inkWidth)) return startRow(piece);
    const { inkEnd, inkWidth, advance } = piece;
    row = { start: row.start, inkEnd, inkWidth: before + inkWidth, advance: before + advance };
  };

  for (const word of paragraph.words) {
    if (word.inkWidth === 0 || fits(word.inkWidth)) place(word);
    else {
      splitsWord = true;
      startRow();
      paragraph.lettersOf(word).forEach(place);
    }
  }
  rows.push(row ?? { start: 0, inkEnd: 0, inkWidth: 0, advance: 0 });
  return { rows, nextWidth, splitsWord };
}
