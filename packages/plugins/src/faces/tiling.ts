import type { Size } from '@warpboard/editor-utils';
import type { Crop } from './crop';

/** A face too wide for this overlap is large enough to be seen at the level before. */
const OVERLAP = 0.2;
/** Smaller tiles would only show the detector the same pixels enlarged. */
const SMALLEST_TILE = 200;

/**
 * The detector misses faces that are small in its view or far from upright, so it is shown the
 * picture at several sizes and turns. Small tiles are many, and so are tried at fewer turns.
 */
const LEVELS = [
  { share: 1, turns: 8 },
  { share: 0.56, turns: 4 },
  { share: 0.3, turns: 1 },
];

function centresAlong(length: number, size: number): number[] {
  if (length <= size) return [length / 2];
  const steps = Math.ceil((length - size) / (size * (1 - OVERLAP)));
  return Array.from({ length: steps + 1 }, (_, step) => size / 2 + ((length - size) * step) / steps);
}

/** Overlapping upright squares that cover the picture. */
export function tile({ width, height }: Size, size: number): Crop[] {
  return centresAlong(height, size).flatMap((y) =>
    centresAlong(width, size).map((x) => ({ centre: { x, y }, size, roll: 0 })),
  );
}

/** Every view of the picture that the detector is to look at, the widest first. */
export function searchCrops(picture: Size): Crop[] {
  const longest = Math.max(picture.width, picture.height);
  return LEVELS.filter(({ share }) => share === 1 || longest * share >= SMALLEST_TILE).flatMap(
    ({ share, turns }) =>
      tile(picture, longest * share).flatMap((crop) =>
        Array.from({ length: turns }, (_, turn) => ({ ...crop, roll: (2 * Math.PI * turn) / turns })),
      ),
  );
}
