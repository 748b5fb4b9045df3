import type { Id } from '@warpboard/document';
import type { Size } from '@warpboard/editor-utils';

export const EXPORT_FORMATS = ['png', 'svg', 'pdf', 'excalidraw', 'warpboard'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions {
  /** These elements, with what is in them and on them. One frame alone is cut to its edges. The whole board by default. */
  readonly ids?: readonly Id[] | undefined;
  /** Pixels for each unit of the board. */
  readonly scale?: number | undefined;
  readonly transparent?: boolean | undefined;
  /** For PNG and SVG: adds the elements and their original pictures, so that the file reopens editable. */
  readonly carryBoard?: boolean | undefined;
}

export const PNG_LIMITS = { side: 100_000, pixels: 2.5e9 };
const SCALES = { least: 1e-12, most: 1e4 };

export function checkOptions(format: string, { scale = 1 }: ExportOptions): void {
  if (!EXPORT_FORMATS.includes(format as ExportFormat))
    throw new Error(`Unknown format “${format}”. The formats are ${EXPORT_FORMATS.join(', ')}.`);
  const refusal = refusalOfScale(scale);
  if (refusal) throw new RangeError(refusal);
}

export const refusalOfScale = (scale: number): string | undefined =>
  scale >= SCALES.least && scale <= SCALES.most
    ? undefined
    : 'The scale must be a number above 0, and at most 10,000.';

export const pixelSizeOf = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

/** Why there can be no PNG of this size, if there cannot. */
export function refusalOfPng({ width, height }: Size): string | undefined {
  if (Math.max(width, height) <= PNG_LIMITS.side && width * height <= PNG_LIMITS.pixels) return undefined;
  const [wide, high, side, megapixels] = [width, height, PNG_LIMITS.side, PNG_LIMITS.pixels / 1e6].map(
    (count) => count.toLocaleString('en'),
  );
  return `It would be ${wide} × ${high} pixels, and a PNG can have ${side} a side and ${megapixels} megapixels. Choose a smaller scale.`;
}
