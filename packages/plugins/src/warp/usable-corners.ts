import { lerp, mapQuad, perspective, signedArea, toFlat, type Quad } from '@warpboard/editor-utils';

/** Beyond this ratio of farthest to nearest depth, one side blows up and the other vanishes. */
const MAX_DEPTH_RATIO = 16;
/** Nor may the picture be squeezed to a sliver: this is its least area over its perimeter squared. */
const MIN_PLUMPNESS = 1e-3;
const SEARCH_STEPS = 24;

function isUsableInPerspective(corners: Quad): boolean {
  const homography = perspective(corners);
  if (!homography) return false;
  const depths = [
    homography.depth(0, 0),
    homography.depth(1, 0),
    homography.depth(1, 1),
    homography.depth(0, 1),
  ];
  const perimeter = corners.reduce(
    (sum, { x, y }, i) => sum + Math.hypot(x - corners.at(i - 1)!.x, y - corners.at(i - 1)!.y),
    0,
  );
  return (
    Math.max(...depths) <= MAX_DEPTH_RATIO * Math.min(...depths) &&
    Math.abs(signedArea(toFlat(corners))) >= MIN_PLUMPNESS * perimeter ** 2
  );
}

/** The corners as far along the way from `from` to `wanted` as perspective can go. */
export function furthestUsable(from: Quad, wanted: Quad): Quad {
  if (isUsableInPerspective(wanted)) return wanted;
  const at = (share: number): Quad => mapQuad(from, (corner, i) => lerp(corner, wanted[i]!, share));
  let [good, bad] = [0, 1];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const share = (good + bad) / 2;
    if (isUsableInPerspective(at(share))) good = share;
    else bad = share;
  }
  return at(good);
}
