import { signedArea } from '../polygon';
import { distance, lerp, mapQuad, toFlat, type Quad } from '../vector';
import { perspective } from './quad';

/** Beyond this ratio of farthest to nearest depth, one side blows up and the other vanishes. */
const MAX_DEPTH_RATIO = 16;
/** Nor may the picture be squeezed to a sliver: this is its least area over its perimeter squared. */
const MIN_PLUMPNESS = 1e-3;
const SEARCH_STEPS = 24;

export function isUsableInPerspective(corners: Quad): boolean {
  const homography = perspective(corners);
  if (!homography) return false;
  const depths = [
    homography.depth(0, 0),
    homography.depth(1, 0),
    homography.depth(1, 1),
    homography.depth(0, 1),
  ];
  const perimeter = corners.reduce((sum, corner, i) => sum + distance(corner, corners.at(i - 1)!), 0);
  return (
    Math.max(...depths) <= MAX_DEPTH_RATIO * Math.min(...depths) &&
    Math.abs(signedArea(toFlat(corners))) >= MIN_PLUMPNESS * perimeter ** 2
  );
}

/** The corners as far along the way from `from` to `wanted` as perspective can go. */
export function furthestUsable(from: Quad, wanted: Quad): Quad {
  const at = (share: number): Quad => mapQuad(from, (corner, i) => lerp(corner, wanted[i]!, share));
  return isUsableInPerspective(wanted)
    ? wanted
    : at(furthestShare((share) => isUsableInPerspective(at(share))));
}

/** How far from 0 towards 1 a condition holds, given that it fails at 1. */
export function furthestShare(holds: (share: number) => boolean): number {
  let [good, bad] = [0, 1];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const share = (good + bad) / 2;
    if (holds(share)) good = share;
    else bad = share;
  }
  return good;
}
