import { rectOverlap, subtractRect, type Rect } from '@warpboard/editor-utils';

export const Cell = { empty: 0, stale: 1, fresh: 2 } as const;
type CellState = (typeof Cell)[keyof typeof Cell];

export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/**
 * The state of each cell in a window that slides over an endless grid. Storage wraps round, so a
 * cell stays where it is for as long as it is in the window. Rectangles count whole cells.
 */
export class CellGrid {
  window: Rect;
  private readonly states: Uint8Array;
  /** 1 where a painted cell holds nothing but the background. */
  private readonly blanks: Uint8Array;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.window = { x: 0, y: 0, width: columns, height: rows };
    this.states = new Uint8Array(columns * rows);
    this.blanks = new Uint8Array(columns * rows);
  }

  copyFrom(other: CellGrid): void {
    this.window = other.window;
    this.states.set(other.states);
    this.blanks.set(other.blanks);
  }

  slideTo(x: number, y: number): void {
    const before = this.window;
    this.window = { ...before, x, y };
    for (const entered of subtractRect(this.window, before)) this.set(entered, Cell.empty);
  }

  set(cells: Rect, state: CellState, isBlank = false): void {
    this.forEach(cells, (slot) => {
      this.states[slot] = state;
      this.blanks[slot] = Number(isBlank);
    });
  }

  makeStale(cells: Rect): void {
    this.forEach(cells, (slot) => (this.states[slot] = Math.min(this.states[slot]!, Cell.stale)));
  }

  /** The next roughly square block that is not fresh. It never crosses the place where storage wraps. */
  nextUnfinished(within: Rect, maxCells: number): Rect | undefined {
    const area = rectOverlap(within, this.window);
    if (!area) return undefined;
    const wanted = (x: number, y: number): boolean => this.stateAt(x, y) !== Cell.fresh;
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    for (let y = area.y; y < bottom; y++) {
      for (let x = area.x; x < right; x++) {
        if (!wanted(x, y)) continue;
        const maxHeight = Math.min(bottom - y, this.rows - wrap(y, this.rows));
        const side = Math.max(Math.sqrt(maxCells), maxCells / maxHeight);
        const maxWidth = Math.min(right - x, this.columns - wrap(x, this.columns), Math.floor(side));
        return growBlock(
          x,
          y,
          maxWidth,
          (width) => Math.min(maxHeight, Math.floor(maxCells / width)),
          wanted,
        );
      }
    }
    return undefined;
  }

  /** The cells that hold a picture, fresh or stale, as a few rectangles. */
  painted(within: Rect): Rect[] {
    return this.blocksOf(within, (slot) => this.states[slot] !== Cell.empty);
  }

  /** The same for the cells that hold more than the background. */
  inked(within: Rect): Rect[] {
    return this.blocksOf(within, (slot) => this.blanks[slot] === 0);
  }

  private blocksOf(within: Rect, isWanted: (slot: number) => boolean): Rect[] {
    const area = rectOverlap(within, this.window);
    if (!area) return [];
    const blocks: { x: number; y: number; width: number; height: number }[] = [];
    const lastAt = new Map<number, (typeof blocks)[number]>();
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const start = x;
        while (x < area.x + area.width && isWanted(this.slotOf(x, y))) x++;
        const width = x - start;
        if (width === 0) continue;
        const above = lastAt.get(start);
        if (above?.width === width && above.y + above.height === y) above.height++;
        else lastAt.set(start, blocks[blocks.push({ x: start, y, width, height: 1 }) - 1]!);
      }
    }
    return blocks;
  }

  private slotOf(x: number, y: number): number {
    return wrap(y, this.rows) * this.columns + wrap(x, this.columns);
  }

  private stateAt(x: number, y: number): number {
    return this.states[this.slotOf(x, y)]!;
  }

  private forEach(cells: Rect, visit: (slot: number) => void): void {
    const area = rectOverlap(cells, this.window);
    if (!area) return;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) visit(this.slotOf(x, y));
    }
  }
}

function growBlock(
  x: number,
  y: number,
  maxWidth: number,
  maxHeightFor: (width: number) => number,
  wanted: (x: number, y: number) => boolean,
): Rect {
  const runFrom = (row: number, limit: number): number => {
    let length = 0;
    while (length < limit && wanted(x + length, row)) length++;
    return length;
  };
  const width = runFrom(y, Math.max(1, maxWidth));
  let height = 1;
  while (height < maxHeightFor(width) && runFrom(y + height, width) === width) height++;
  return { x, y, width, height };
}
