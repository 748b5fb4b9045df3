import {
  distance,
  evenKnots,
  furthestUsable,
  latticeSurface,
  sampleLattice,
  signedArea,
  toFlat,
  type Lattice,
  type Quad,
  type Size,
  type Surface,
} from '@warpboard/editor-utils';
import { cornersOf, flatWarp, surfaceOf, type Warp } from './warp';

const LATTICE_SIZES = [4, 7, 13];
/** Of the picture's diagonal. */
const CLOSE_ENOUGH = 0.005;
const PROBES = evenKnots(20);

/** The warp in another mode, with the picture as near as that mode allows. */
export function convertWarp(warp: Warp, mode: Warp['mode'], size: Size): Warp {
  if (warp.mode === mode) return warp;
  if (warp.mode === 'puppet' && warp.pins.length === 0) return convertWarp(warp.base, mode, size);
  const surface = surfaceOf(warp);
  const corners = 'corners' in warp ? warp.corners : cornersOf(surface);
  switch (mode) {
    case 'perspective':
      return { mode, corners: furthestUsable(safeCornersNear(corners, size), corners) };
    case 'bilinear':
      return { mode, corners };
    case 'mesh':
      return { mode, ...latticeLike(surface, CLOSE_ENOUGH * Math.hypot(size.width, size.height)) };
    case 'puppet':
      return { mode, base: warp as Exclude<Warp, { mode: 'puppet' }>, pins: [] };
  }
}

/** The flat picture, facing the way that the corners do. */
function safeCornersNear(corners: Quad, size: Size): Quad {
  const [a, b, c, d] = flatWarp(size).corners;
  return signedArea(toFlat(corners)) < 0 ? [b, a, d, c] : [a, b, c, d];
}

/** The smallest lattice that follows the surface closely. */
function latticeLike(surface: Surface, tolerance: number): Lattice {
  const lattices = LATTICE_SIZES.map((count) => sampleLattice(evenKnots(count), evenKnots(count), surface));
  const isClose = (likeness: Surface): boolean =>
    PROBES.every((v) => PROBES.every((u) => distance(likeness(u, v), surface(u, v)) <= tolerance));
  return lattices.find((lattice) => isClose(latticeSurface(lattice))) ?? lattices.at(-1)!;
}
