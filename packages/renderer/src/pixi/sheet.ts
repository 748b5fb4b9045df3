import type { Point, Rect } from '@warpboard/editor-utils';

export const SHEET_SIZE = 1024;

/** Deals out room on a scratch sheet, in shelves, until it is cleared. */
export class SheetPacker {
  /** How far down the sheet is in use. */
  bottom = 0;
  private shelfTop = 0;
  private next = 0;

  /** Gives nothing when the sheet is full. */
  allocate(width: number, height: number): Point | undefined {
    if (this.next + width > SHEET_SIZE) {
      this.shelfTop = this.bottom;
      this.next = 0;
    }
    if (this.shelfTop + height > SHEET_SIZE) return undefined;
    this.bottom = Math.max(this.bottom, this.shelfTop + height);
    this.next += width;
    return { x: this.next - width, y: this.shelfTop };
  }

  clear(): void {
    this.bottom = this.shelfTop = this.next = 0;
  }
}

/** The area in parts that each fit on a sheet. */
export function* sheetSizedParts({ x, y, width, height }: Rect): Generator<Rect> {
  for (let top = 0; top < height; top += SHEET_SIZE) {
    for (let left = 0; left < width; left += SHEET_SIZE) {
      const size = { width: Math.min(SHEET_SIZE, width - left), height: Math.min(SHEET_SIZE, height - top) };
      yield { x: x + left, y: y + top, ...size };
    }
  }
}
