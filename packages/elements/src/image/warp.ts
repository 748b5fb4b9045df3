import { withFields } from '@warpboard/document';
import {
  UNIT_SQUARE,
  bilinear,
  deformRigidly,
  isConvex,
  latticeSurface,
  mapQuad,
  perspective,
  rectCorners,
  type Lattice,
  type Point,
  type Quad,
  type Rect,
  type Size,
  type Surface,
} from '@warpboard/editor-utils';
import * as z from 'zod/mini';
import { pointSchema } from '../shared/point-list';

/** Corners run clockwise from the top-left. */
interface PerspectiveWarp {
  readonly mode: 'perspective';
  readonly corners: Quad;
}

interface BilinearWarp {
  readonly mode: 'bilinear';
  readonly corners: Quad;
  /** How many cells the picture is cut into. */
  readonly columns?: number | undefined;
  readonly rows?: number | undefined;
}

export const PRESETS = ['arc', 'bulge', 'flag', 'cylinder'] as const;

export interface Preset {
  readonly name: (typeof PRESETS)[number];
  /** From -1 to 1. */
  readonly strength: number;
}

export interface MeshWarp extends Lattice {
  readonly mode: 'mesh';
  /** What made the lattice, until a point of it is moved. */
  readonly preset?: Preset | undefined;
  /** Where the picture lay before a preset bent it. The next preset starts from there too. */
  readonly unbent?: Quad | undefined;
}

interface PuppetWarp {
  readonly mode: 'puppet';
  /** The shape that the pins deform. */
  readonly base: PerspectiveWarp | BilinearWarp | MeshWarp;
  /** Each holds the place (u, v) of the flat picture at (x, y). */
  readonly pins: readonly (Point & { readonly u: number; readonly v: number })[];
}

/** How the cropped picture is bent. Points are in the image's own space. */
export type Warp = PerspectiveWarp | BilinearWarp | MeshWarp | PuppetWarp;

export const DEFAULT_CELLS = 10;
export const WARP_LIMITS = { cells: 64, knots: 32, pins: 100 };

const corners = z.tuple([pointSchema, pointSchema, pointSchema, pointSchema]);
const cells = z.optional(z.int().check(z.gte(1), z.lte(WARP_LIMITS.cells)));
const knots = z.array(z.number()).check(
  z.minLength(2),
  z.maxLength(WARP_LIMITS.knots),
  z.refine(
    (values) => values.every((value, i) => i === 0 || value > values[i - 1]!),
    'expected rising numbers',
  ),
);
const bases = [
  z.object({
    mode: z.literal('perspective'),
    corners: corners.check(z.refine(isConvex, 'the corners of a perspective warp must form a convex shape')),
  }),
  z.object({ mode: z.literal('bilinear'), corners, columns: cells, rows: cells }),
  z
    .object({
      mode: z.literal('mesh'),
      us: knots,
      vs: knots,
      points: z.array(pointSchema),
      preset: z.optional(z.object({ name: z.enum(PRESETS), strength: z.number() })),
      unbent: z.optional(corners),
    })
    .check(
      z.refine(
        ({ us, vs, points }) => points.length === us.length * vs.length,
        'expected a point for every row and column',
      ),
    ),
] as const;
const pins = z
  .array(z.extend(pointSchema, { u: z.number(), v: z.number() }))
  .check(z.maxLength(WARP_LIMITS.pins));

export const warpSchema = z.discriminatedUnion('mode', [
  ...bases,
  z.object({ mode: z.literal('puppet'), base: z.discriminatedUnion('mode', bases), pins }),
]);

export const flatWarp = ({ width, height }: Size): PerspectiveWarp => ({
  mode: 'perspective',
  corners: rectCorners({ x: 0, y: 0, width, height }),
});

export function surfaceOf(warp: Warp): Surface {
  switch (warp.mode) {
    case 'perspective':
      // Only an image with no width or height has no homography.
      return perspective(warp.corners)?.at ?? bilinear(warp.corners);
    case 'bilinear':
      return bilinear(warp.corners);
    case 'mesh':
      return latticeSurface(warp);
    case 'puppet': {
      const base = surfaceOf(warp.base);
      const held = warp.pins.map((pin) => ({ from: base(pin.u, pin.v), to: pin }));
      return (u, v) => deformRigidly(held, base(u, v));
    }
  }
}

export const cornersOf = (surface: Surface, part = UNIT_SQUARE): Quad =>
  mapQuad(rectCorners(part), ({ x, y }) => surface(x, y));

/** The points that a person drags. */
export function controlPointsOf(warp: Warp): readonly Point[] {
  return warp.mode === 'mesh' ? warp.points : warp.mode === 'puppet' ? warp.pins : warp.corners;
}

export function withControlPoints(warp: Warp, points: readonly Point[]): Warp {
  if (warp.mode === 'mesh') return withFields(warp, { points, preset: undefined });
  if (warp.mode === 'puppet') return { ...warp, pins: warp.pins.map((pin, i) => ({ ...pin, ...points[i] })) };
  return { ...warp, corners: mapQuad(warp.corners, (_, i) => points[i]!) };
}

/** The whole warp after an affine map. That is exact, but for a puppet that is scaled unevenly. */
export function mapWarp<Kind extends Warp>(warp: Kind, map: (point: Point) => Point): Kind {
  const mapped = withControlPoints(warp, controlPointsOf(warp).map(map)) as Kind;
  if (warp.mode === 'puppet') return { ...mapped, base: mapWarp(warp.base, map) };
  if (warp.mode !== 'mesh' || !warp.unbent) return mapped;
  return { ...warp, points: warp.points.map(map), unbent: mapQuad(warp.unbent, map) };
}

/** The same surface, as the warp of a part of the picture. The part may reach beyond it. */
export function warpOfPart<Kind extends Warp>(warp: Kind, part: Rect): Kind {
  const toU = (u: number): number => (u - part.x) / part.width;
  const toV = (v: number): number => (v - part.y) / part.height;
  if (warp.mode === 'mesh')
    return { mode: 'mesh', us: warp.us.map(toU), vs: warp.vs.map(toV), points: warp.points } as Warp as Kind;
  if (warp.mode !== 'puppet') return { ...warp, corners: cornersOf(surfaceOf(warp), part) };
  const held = warp.pins.map((pin) => ({ ...pin, u: toU(pin.u), v: toV(pin.v) }));
  return { ...warp, base: warpOfPart(warp.base, part), pins: held };
}
