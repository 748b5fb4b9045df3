import type { Matrix, Polyline, Rect, Signal, Size } from '@warpboard/editor-utils';
import { dashCoverage, hatchCoverage, hatchGapOf, SKETCH } from '../brush/patterns';
import { alphaOf, deepened, packColor, withAlpha, type PackedColor } from '../color';
import type { Blend, Dash, Hatch, Paint, ShapePrimitive, TextPrimitive } from '../drawing';
import { stretchOf } from '../geometry/outline';
import type { PixelBox } from '../geometry/pixel-box';
import type { Dust } from './dust';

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
  /** The parts of `area` that differ from what the target was wiped to. A painter may leave the rest out. */
  readonly inked?: readonly Rect[];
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
  /** It would use a GPU, and the browser is standing in for one. */
  readonly isSoftware?: boolean;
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
  /** Lays pixels over what is there. A painter without it is given the specks one by one. */
  drawDust?(dust: Dust, speckCount: number): void;
  drawText(text: TextPrimitive, matrix: Matrix, opacity: number): void;
  drawImage(image: PlacedImage, opacity: number, blend: Blend): void;
  copy(patch: Patch): void;
  /** Carries out all that has been asked so far. */
  flush(): void;
  destroy(): void;
}

export type SpeckPainter = Pick<Painter, 'drawSpeck'>;

/** A paint ready for use. `opacity` fades fill and stroke as one, so the fill never shows through the stroke. */
export interface Ink {
  readonly fill: PackedColor;
  readonly stroke: PackedColor;
  readonly strokeRadius: number;
  readonly opacity: number;
  /** The paint's patterns, where they are large enough to be seen. */
  readonly dash?: Dash | undefined;
  readonly hatch?: Hatch | undefined;
  readonly handDrawn?: boolean | undefined;
}

/** In pixels: the thinnest stroke whose dashes or wobble can be made out, and the closest hatching. */
const MIN_PATTERNED_STROKE = 0.65;
const MIN_HATCH_GAP = 3;

export const isPlain = ({ dash, hatch, handDrawn }: Ink | Paint): boolean => !dash && !hatch && !handDrawn;

export function inkOf(paint: Paint, matrix: Matrix, opacity: number): Ink {
  const fill = packColor(paint.fill);
  const stroke = paint.strokeWidth > 0 ? packColor(paint.stroke) : 0;
  const strokeRadius = stroke === 0 ? 0 : (paint.strokeWidth * matrix.meanScale) / 2;
  const plain = { fill, stroke, strokeRadius, opacity };
  const ink: Ink = isPlain(paint) ? plain : patterned(plain, paint, matrix);
  // Translucent hatching needs a layer of its own, and layers do not nest.
  const fadesAsOne = alphaOf(stroke) === 1 && fill !== 0 && !(ink.hatch && alphaOf(fill) < 1);
  if (opacity === 1 || fadesAsOne) return ink;
  return { ...ink, fill: fade(ink.fill, opacity), stroke: fade(stroke, opacity), opacity: 1 };
}

const fade = (color: PackedColor, share: number): PackedColor => withAlpha(color, alphaOf(color) * share);

/** A pattern too fine to be seen becomes a thinner stroke or a fainter fill, with the same amount of ink. */
function patterned(ink: Ink, { dash, hatch, handDrawn, strokeWidth }: Paint, matrix: Matrix): Ink {
  // Skew crowds a pattern together in one direction.
  const scale = Math.abs(matrix.determinant) / stretchOf(matrix);
  const showsStroke = strokeWidth * scale >= MIN_PATTERNED_STROKE;
  const showsHatch = hatchGapOf(strokeWidth) * scale >= MIN_HATCH_GAP;
  const coverage = dash ? dashCoverage(dash) : handDrawn ? SKETCH.coverage : 1;
  return {
    fill: hatch ? fade(deepened(ink.fill), showsHatch ? 1 : hatchCoverage(hatch)) : ink.fill,
    stroke: ink.stroke,
    strokeRadius: ink.strokeRadius * (showsStroke ? 1 : coverage),
    opacity: ink.opacity,
    dash: showsStroke ? dash : undefined,
    hatch: showsHatch ? hatch : undefined,
    handDrawn: showsStroke && handDrawn,
  };
}
