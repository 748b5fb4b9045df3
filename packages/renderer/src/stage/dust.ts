import type { Rect } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';

/** Specks painted on the CPU, into premultiplied RGBA pixels. For a great many, that is far cheaper than four vertices each. */
export class Dust {
  region: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Row by row, `region.width` to a row. It may be longer than they need. */
  pixels = new Uint32Array(0);

  begin(region: Rect): void {
    const length = region.width * region.height;
    this.region = region;
    if (this.pixels.length < length) this.pixels = new Uint32Array(length);
    else this.pixels.fill(0, 0, length);
  }

  /** Spreads `inkArea` square pixels of an opaque colour over an upright box, made at least a pixel each way. */
  add(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    color: PackedColor,
    inkArea: number,
  ): void {
    const { pixels, region } = this;
    const { width, height } = region;
    const reachX = Math.max(0.5, halfWidth);
    const reachY = Math.max(0.5, halfHeight);
    const strength = 256 * Math.min(1, inkArea / (4 * reachX * reachY));
    const left = Math.max(0, x - region.x - reachX);
    const right = Math.min(width, x - region.x + reachX);
    const top = Math.max(0, y - region.y - reachY);
    const bottom = Math.min(height, y - region.y + reachY);
    // Two channels are blended in each multiplication.
    const redBlue = color & 0xff00ff;
    const greenAlpha = ((color >> 8) & 0xff) | 0xff0000;
    if (left >= right || top >= bottom) return;
    for (let row = top | 0; row < bottom; row++) {
      const rowStrength = strength * (Math.min(bottom, row + 1) - Math.max(top, row));
      for (let column = left | 0; column < right; column++) {
        const cover = (rowStrength * (Math.min(right, column + 1) - Math.max(left, column)) + 0.5) | 0;
        const at = row * width + column;
        const below = pixels[at]!;
        const low = Math.imul(redBlue, cover) + Math.imul(below & 0xff00ff, 256 - cover) + 0x800080;
        const high =
          Math.imul(greenAlpha, cover) + Math.imul((below >>> 8) & 0xff00ff, 256 - cover) + 0x800080;
        pixels[at] = ((low >>> 8) & 0xff00ff) | (high & 0xff00ff00);
      }
    }
  }
}
