import type { Matrix, Rect } from '@warpboard/editor-utils';
import { ImageSource } from 'pixi.js';
import type { TextPrimitive } from '../drawing';
import { fillTextLines } from '../text/canvas-text';
import { SHEET_SIZE, SheetPacker } from './sheet';

const MIN_HEIGHT = 64;

interface Entry {
  readonly text: TextPrimitive;
  /** To the sheet's pixels. */
  readonly matrix: Matrix;
  readonly slot: Rect;
}

/**
 * The browser shapes and rasterises the text of one pass here, at the very size, angle and
 * sub-pixel position at which it will show. Nothing is cached: the kept picture is the cache.
 */
export class TextSheet {
  readonly packer = new SheetPacker();
  private entries: Entry[] = [];
  /** By height, since a whole canvas is uploaded however little of it is used. */
  private readonly pages = new Map<
    number,
    { context: OffscreenCanvasRenderingContext2D; source: ImageSource }
  >();

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  /** Rasterises what was added, and makes room for the next pass. */
  upload(): ImageSource | undefined {
    if (this.entries.length === 0) return undefined;
    const { context, source } = this.pageOf(
      Math.max(MIN_HEIGHT, 2 ** Math.ceil(Math.log2(this.packer.bottom))),
    );
    context.clearRect(0, 0, SHEET_SIZE, this.packer.bottom);
    for (const { text, matrix, slot } of this.entries) {
      context.save();
      context.beginPath();
      context.rect(slot.x, slot.y, slot.width, slot.height);
      context.clip();
      fillTextLines(context, text, matrix);
      context.restore();
    }
    source.update();
    this.entries = [];
    this.packer.clear();
    return source;
  }

  destroy(): void {
    for (const { source } of this.pages.values()) source.destroy();
    this.pages.clear();
  }

  private pageOf(height: number): { context: OffscreenCanvasRenderingContext2D; source: ImageSource } {
    let page = this.pages.get(height);
    if (!page) {
      const canvas = new OffscreenCanvas(SHEET_SIZE, height);
      page = { context: canvas.getContext('2d')!, source: new ImageSource({ resource: canvas }) };
      this.pages.set(height, page);
    }
    return page;
  }
}
