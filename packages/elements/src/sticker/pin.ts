import type { Id } from '@warpboard/document';
import type { Element } from '@warpboard/editor';
import {
  mapTriangle,
  Matrix,
  nearestSimilarity,
  orientation,
  pointByWeights,
  subtract,
  triangleMap,
  weightsOf,
  type Point,
  type Size,
  type Triangle,
  type Weights,
} from '@warpboard/editor-utils';
import { decomposeLocalTransform } from '@warpboard/renderer';
import * as z from 'zod/mini';
import { PictureShape } from '../image/picture-shape';
import type { Face, PictureProps } from '../image/props';
import { pointSchema } from '../shared/point-list';

/** Three places on a host's picture, in fractions of the whole of it. */
export interface Spot {
  readonly host: Id;
  readonly points: Triangle;
  /** Which of the host's faces they are the two sides and the chin of. */
  readonly face?: number | undefined;
}

/** How a sticker sits on a spot. */
export interface Pin extends Spot {
  /** Of the sticker's centre. */
  readonly weights: Weights;
  /** The sticker's width: over the face's, or over the picture's at its scale there. */
  readonly width: number;
  readonly rotation: number;
  readonly flip: boolean;
}

export const pinSchema = z.object({
  host: z.string(),
  points: z.tuple([pointSchema, pointSchema, pointSchema]),
  face: z.optional(z.int()),
  weights: z.tuple([z.number(), z.number(), z.number()]),
  width: z.number().check(z.positive()),
  rotation: z.number(),
  flip: z.boolean(),
});

export interface Host extends Element<PictureProps> {
  readonly world: Matrix;
}

/** Fine enough that a triangle of it stays flat under any usable warp. */
const CELLS = 64;

/** The triangle of a fine grid that holds a place on the picture. */
export function spotAround(host: Id, { x, y }: Point): Spot {
  const [column, row] = [Math.floor(x * CELLS), Math.floor(y * CELLS)];
  const corner = (right: number, down: number): Point => ({
    x: (column + right) / CELLS,
    y: (row + down) / CELLS,
  });
  const isUpper = x * CELLS - column + (y * CELLS - row) <= 1;
  return { host, points: [corner(1, 0), corner(0, 1), isUpper ? corner(0, 0) : corner(1, 1)] };
}

export const spotOnFace = (host: Id, face: number, { left, right, chin }: Face): Spot => ({
  host,
  face,
  points: [left, right, chin],
});

/** The spot's triangle in the world, and its rotation and scale there. Nothing if it has collapsed. */
export function spotInWorld(
  { points, face }: Spot,
  host: Host,
): { triangle: Triangle; frame: Matrix } | undefined {
  const shape = new PictureShape(host);
  const triangle = mapTriangle(points, (place) => host.world.apply(shape.pointOf(place)));
  const { width, height } = host.props.pixels;
  const flat = mapTriangle(points, ({ x, y }) => ({ x, y: (y * height) / width }));
  const map = triangleMap(flat, triangle);
  if (!map) return undefined;
  if (face === undefined) return { triangle, frame: nearestSimilarity(map) };
  const { x, y } = subtract(triangle[1], triangle[0]);
  const side = orientation(...triangle);
  return { triangle, frame: new Matrix(x, y, -side * y, side * x) };
}

/** The world matrix that a pin gives a sticker of that size. It turns and scales, and never bends. */
export function pinnedMatrix(pin: Pin, host: Host, { width, height }: Size): Matrix | undefined {
  const spot = spotInWorld(pin, host);
  if (!spot || width === 0) return undefined;
  const anchor = pointByWeights(spot.triangle, pin.weights);
  const scale = pin.width / width;
  return new Matrix()
    .translate(-width / 2, -height / 2)
    .scale(pin.flip ? -scale : scale, scale)
    .rotate(pin.rotation)
    .prepend(spot.frame)
    .translate(anchor.x, anchor.y);
}

/** The pin that leaves a sticker where it now is. */
export function pinAt(
  { host: id, points, face }: Spot,
  host: Host,
  world: Matrix,
  { width, height }: Size,
): Pin | undefined {
  const spot = spotInWorld({ host: id, points, face }, host);
  const weights = spot && weightsOf(spot.triangle, world.apply({ x: width / 2, y: height / 2 }));
  if (!weights || width === 0) return undefined;
  const { rotation, scale } = decomposeLocalTransform(spot.frame.invert().append(world), 0, 0);
  const pin = { host: id, points, weights, width: width * Math.abs(scale.x), rotation, flip: scale.x < 0 };
  return face === undefined ? pin : { ...pin, face };
}
