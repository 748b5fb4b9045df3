import {
  bilinear,
  isConvex,
  mapQuad,
  perspective,
  rectCorners,
  sampleGrid,
  type Grid,
  type Point,
  type Quad,
  type Size,
} from '@warpboard/editor-utils';
import * as z from 'zod/mini';

/** Corners are in the image's own space, clockwise from the top-left. */
export interface Warp {
  readonly mode: 'perspective' | 'bilinear';
  readonly corners: Quad;
}

const CELLS = 10;

const point = z.object({ x: z.number(), y: z.number() });

export const warpSchema = z
  .object({ mode: z.enum(['perspective', 'bilinear']), corners: z.tuple([point, point, point, point]) })
  .check(
    z.refine(
      ({ mode, corners }) => mode !== 'perspective' || isConvex(corners),
      'the corners of a perspective warp must form a convex shape',
    ),
  );

export const flatWarp = ({ width, height }: Size): Warp => ({
  mode: 'perspective',
  corners: rectCorners({ x: 0, y: 0, width, height }),
});

export const mapWarp = (warp: Warp, map: (point: Point) => Point): Warp => ({
  ...warp,
  corners: mapQuad(warp.corners, map),
});

/** Perspective is exact with a single cell, so it is only divided where `cells` asks. */
export function gridOf({ mode, corners }: Warp, cells = 1): Grid {
  const homography = mode === 'perspective' ? perspective(corners) : undefined;
  return homography
    ? sampleGrid(cells, cells, homography.at, homography.depth)
    : sampleGrid(CELLS, CELLS, bilinear(corners));
}

export const wireframeOf = (warp: Warp): Grid => gridOf(warp, CELLS);
