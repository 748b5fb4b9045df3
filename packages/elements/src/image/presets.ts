import {
  bilinear,
  evenKnots,
  perspective,
  sampleLattice,
  type Point,
  type Quad,
} from '@warpboard/editor-utils';
import type { MeshWarp, Preset } from './warp';

/** Moves a place on a picture that is 1 wide, `height` tall and centred on the origin. */
type Bend = (x: number, y: number, strength: number, height: number) => Point;

const BENDS: Record<Preset['name'], { bend: Bend; columns: number; rows: number }> = {
  arc: {
    columns: 7,
    rows: 4,
    bend(x, y, strength, height) {
      // A tighter curve would turn the inner edge inside out.
      const radius = 1 / (strength * Math.min(2.4, 1.4 / height));
      const rise = radius * (1 - Math.cos(0.5 / radius));
      return {
        x: (radius - y) * Math.sin(x / radius),
        y: radius - (radius - y) * Math.cos(x / radius) - rise / 2,
      };
    },
  },
  bulge: {
    columns: 5,
    rows: 5,
    bend(x, y, strength, height) {
      const [across, down] = [1 - 4 * x * x, 1 - 4 * (y / height) ** 2];
      const swell = 0.35 * across * down;
      return {
        x: x * (1 + strength * (0.25 * down + swell)),
        y: y * (1 + strength * (0.25 * across + swell)),
      };
    },
  },
  flag: {
    columns: 9,
    rows: 4,
    bend: (x, y, strength) => ({ x, y: y + 0.1 * strength * Math.sin(2 * Math.PI * x) }),
  },
  cylinder: {
    columns: 9,
    rows: 4,
    bend(x, y, strength) {
      const halfTurn = 1.45 * strength;
      const radius = 0.5 / Math.sin(halfTurn);
      // As seen from a little above, or with a negative strength from below.
      const dip = 0.3 * radius * (Math.cos(2 * x * halfTurn) - Math.cos(halfTurn));
      return { x: radius * Math.sin(2 * x * halfTurn), y: y + dip };
    },
  },
};

const MIN_DEPTH = 0.3;

/** `aspect` is the picture's height over its width. The bend is seen in the corners' perspective. */
export function presetWarp(preset: Preset, corners: Quad, aspect: number): MeshWarp {
  const { bend, columns, rows } = BENDS[preset.name];
  const bent = sampleLattice(evenKnots(columns), evenKnots(rows), (u, v) => {
    if (preset.strength === 0) return { x: u, y: v };
    const { x, y } = bend(u - 0.5, (v - 0.5) * aspect, preset.strength, aspect);
    return { x: x + 0.5, y: y / aspect + 0.5 };
  });
  const plane = perspective(corners);
  const isInFront =
    plane && bent.points.every(({ x, y }) => plane.depth(x, y) > MIN_DEPTH * plane.depth(0.5, 0.5));
  const surface = isInFront ? plane.at : bilinear(corners);
  return {
    mode: 'mesh',
    ...bent,
    points: bent.points.map(({ x, y }) => surface(x, y)),
    preset,
    unbent: corners,
  };
}
