import type { AssetHash } from '@warpboard/document';
import type { Grid, Polyline, Rect, Size } from '@warpboard/editor-utils';
import type { TextPrimitive } from './text/primitive';

export type * from './text/primitive';

export type Dash = 'dashed' | 'dotted';
export type Hatch = 'hatch' | 'cross-hatch';

/**
 * Colours are CSS colours. A stroke is centred on the outline, has round ends and joins, and is
 * equally wide all the way round, however the shape is skewed.
 */
export interface Paint {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly strokeWidth: number;
  /** These three change only what is painted. Bounds, hit tests and outlines see the plain shape. */
  readonly dash?: Dash | undefined;
  readonly hatch?: Hatch | undefined;
  readonly handDrawn?: boolean | undefined;
}

export interface BoxPrimitive extends Rect, Paint {
  readonly kind: 'box' | 'ellipse';
  /** For a box: the element's children are cut to it, and its fill is a ground that clicks pass over. */
  readonly holds?: boolean;
}

export interface Contour {
  readonly points: Polyline;
  /** Only a closed path is filled. */
  readonly closed?: boolean;
  /** Makes each segment a Bézier curve: two x, y pairs for each, the closing one included. */
  readonly controls?: Polyline | undefined;
  /** Curves through the points, but for sharp corners. */
  readonly smooth?: boolean;
  /** A factor on the stroke's width at each point. */
  readonly widths?: readonly number[] | undefined;
}

export interface PathPrimitive extends Contour, Paint {
  readonly kind: 'path';
  /**
   * Further strokes in the same ink, such as an arrow's heads. They are never dashed, and are no part of
   * the bounds or the outline. One that is closed is filled with that ink.
   */
  readonly branches?: readonly Contour[] | undefined;
}

export type Blend = 'normal' | 'multiply';

export interface ImagePrimitive {
  readonly kind: 'image';
  readonly asset: AssetHash;
  /** The upright picture's size in pixels. */
  readonly pixels: Size;
  /** The part of it that the grid shows, in fractions of its size. */
  readonly crop: Rect;
  readonly grid: Grid;
  readonly blend: Blend;
}

export type ShapePrimitive = BoxPrimitive | PathPrimitive;
export type Primitive = (ShapePrimitive | TextPrimitive | ImagePrimitive) & {
  /** It is painted and can be hit, but is no part of the element's bounds or outline: a shadow, or a frame's name. */
  readonly ornament?: boolean;
};

/** All that painters and the hit test know of an element: primitives in its own space, bottom first. */
export type Drawing = readonly Primitive[];

export const isShape = (primitive: Primitive): primitive is ShapePrimitive => 'strokeWidth' in primitive;

/** The primitive that gives the element its outline. */
export const bodyOf = (drawing: Drawing): Primitive | undefined => drawing.find(({ ornament }) => !ornament);

/** Stands for an element that cannot be drawn, so that it can still be seen, moved and kept. */
export function placeholder({ width, height }: Size): Drawing {
  return [{ kind: 'box', x: 0, y: 0, width, height, fill: '#8080801a', stroke: '#808080', strokeWidth: 1 }];
}
