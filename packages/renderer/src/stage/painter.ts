import type { Matrix, Polyline, Rect, Signal, Size } from '@warpboard/editor-utils';
import { alphaOf, packColor, withAlpha, type PackedColor } from '../color';
import type { Blend, Paint, ShapePrimitive, TextPrimitive } from '../drawing';
import type { PixelBox } from '../geometry/pixel-box';

/** Pixels that a painter can paint on and copy from. */
export interface Surface extends Size {
  destroy(): void;
}

/** A part of one surface, to be copied to another. The source repeats endlessly in both directions. */
export interface Patch {
  readonly source: Surface;
  readonly area: Rect;
  /** From source pixels to target pixels. */
  readonly matrix: Matrix;
  /** The source has transparent parts, and goes over what is there. */
  readonly blends?: boolean;
}

/** The numbers for each vertex of an image: x, y, then u/w, v/w and 1/w, with u and v in bitmap pixels. */
export const IMAGE_VERTEX = 5;

/** Triangles already cut to the region being painted. They reach a little past `edges`. */
export interface PlacedImage {
  readonly bitmap: ImageBitmap;
  readonly vertices: readonly number[];
  /** Three vertex numbers each, in painting order. */
  readonly triangles: readonly number[];
  /** Where the picture ends, in bitmap pixels. */
  readonly edges: Rect;
  /** Some of it is shown so small that it needs mipmaps, which are dear to make. */
  readonly isShrunk: boolean;
}

/** Turns primitives into pixels. All matrices lead to the pixels of the target. */
export interface Painter {
  readonly kind: 'webgl' | 'canvas';
  /** Like any other surface, it keeps its pixels from frame to frame. */
  readonly screen: Surface;
  /** Every surface has lost its pixels. */
  readonly wiped: Signal;
  /** A running total of effort, in units of about one small shape. */
  readonly work: number;
  resizeScreen(width: number, height: number): void;
  createSurface(width: number, height: number): Surface;
  /** What follows is confined to `region`, in whole pixels. It is first wiped to `background`, if given. */
  begin(target: Surface, region: Rect, background?: PackedColor): void;
  /** Cuts what follows to a convex polygon, until it is called again. */
  setMask(mask: Polyline | undefined): void;
  drawShape(shape: ShapePrimitive, matrix: Matrix, ink: Ink): void;
  /** Spreads `inkArea` square pixels of an opaque colour over a box, made at least a pixel each way. */
  drawSpeck(box: PixelBox, color: PackedColor, inkArea: number): void;
  drawText(text: TextPrimitive, matrix: Matrix, opacity: number): void;
  drawImage(image: PlacedImage, opacity: number, blend: Blend): void;
  copy(patch: Patch): void;
  /** Carries out all that has been asked so far. */
  flush(): void;
  destroy(): void;
}

/** A paint ready for use. `opacity` fades fill and stroke as one, so the fill never shows through the stroke. */
export interface Ink {
  readonly fill: PackedColor;
  readonly stroke: PackedColor;
  readonly strokeRadius: number;
  readonly opacity: number;
}

export function inkOf(paint: Paint, matrix: Matrix, opacity: number): Ink {
  const fill = packColor(paint.fill);
  const stroke = paint.strokeWidth > 0 ? packColor(paint.stroke) : 0;
  const strokeRadius = stroke === 0 ? 0 : (paint.strokeWidth * matrix.meanScale) / 2;
  if (opacity === 1 || (alphaOf(stroke) === 1 && fill !== 0)) return { fill, stroke, strokeRadius, opacity };
  return {
    fill: withAlpha(fill, alphaOf(fill) * opacity),
    stroke: withAlpha(stroke, alphaOf(stroke) * opacity),
    strokeRadius,
    opacity: 1,
  };
}
