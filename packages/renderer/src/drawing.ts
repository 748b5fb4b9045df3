import type { AssetHash } from '@warpboard/document';
import type { Grid, Polyline, Rect, Size } from '@warpboard/editor-utils';
import type { TextPrimitive } from './text/primitive';

export type * from './text/primitive';

/**
 * Colours are CSS colours. A stroke is centred on the outline, has round ends and joins, and is
 * equally wide all the way round, however the shape is skewed.
 */
export interface Paint {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly strokeWidth: number;
}

export interface BoxPrimitive extends Rect, Paint {
  readonly kind: 'box' | 'ellipse';
  /** For a box: the element's children are cut to it, and its fill is a ground that clicks pass over. */
  readonly holds?: boolean;
}

export interface PathPrimitive extends Paint {
  readonly kind: 'path';
  readonly points: Polyline;
  /** Only a closed path is filled. */
  readonly closed?: boolean;
  /** Curves through the points, but for sharp corners. */
  readonly smooth?: boolean;
  /** A factor on the stroke's width at each point. */
  readonly widths?: readonly number[] | undefined;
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
