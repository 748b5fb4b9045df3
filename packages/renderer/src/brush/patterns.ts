import type { Dash, Hatch, Paint } from '../drawing';

/** In stroke widths: from one dash to the next, a dash without its round ends, and its thickness. */
export const DASHES: Record<Dash, { period: number; length: number; weight: number }> = {
  dashed: { period: 6.5, length: 3, weight: 1 },
  dotted: { period: 3.2, length: 0, weight: 1.3 },
};

/** The share of a solid stroke's ink that a broken one has. */
export function dashCoverage(dash: Dash): number {
  const { period, length, weight } = DASHES[dash];
  return (weight * (length + (weight * Math.PI) / 4)) / period;
}

/** A hand goes over a line twice, each time this much as wide, and the two together leave this much ink. */
export const SKETCH = { weight: 0.72, coverage: 1.2 };

/** The furthest that a hand strays from the true outline. */
export const wobbleOf = (strokeWidth: number): number => Math.min(2 * strokeWidth, 3 + strokeWidth / 2);

/** A hatch line's thickness, as a share of the gap from one to the next. */
export const HATCH_WEIGHT = 0.19;
/** How far, in gaps, a hatch line drawn by hand strays. */
export const HATCH_STRAY = 0.26;

/** It goes with the stroke, which is how a shape drawn far from 100% tells its scale. */
export const hatchGapOf = (strokeWidth: number): number =>
  Math.min(7 * strokeWidth, 5 + 1.75 * strokeWidth) || 8;

export const hatchCoverage = (hatch: Hatch): number =>
  hatch === 'hatch' ? HATCH_WEIGHT : 1 - (1 - HATCH_WEIGHT) ** 2;

/** How much further than a plain stroke a paint's patterns can reach. */
export function patternReach({ dash, hatch, handDrawn, strokeWidth }: Paint): number {
  return (
    (dash ? ((DASHES[dash].weight - 1) * strokeWidth) / 2 : 0) +
    (hatch ? (HATCH_WEIGHT / 2 + (handDrawn ? HATCH_STRAY : 0)) * hatchGapOf(strokeWidth) : 0) +
    (handDrawn ? wobbleOf(strokeWidth) : 0)
  );
}

/** From 0 to 1, without order, and always the same for the same whole numbers. */
export function noise(first: number, second = 0): number {
  let bits = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}
