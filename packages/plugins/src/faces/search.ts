import type { Point, Size } from '@warpboard/editor-utils';
import type { Detector } from './detector';
import type { Face } from '@warpboard/elements';
import type { MeshedFace, Mesher } from './mesher';
import { poseOf } from './pose';
import { groupByFace, leftToRight, type Sighting, withoutDuplicates } from './sightings';
import { searchCrops } from './tiling';

export interface Models {
  readonly detect: Detector;
  readonly mesh: Mesher;
}

const LEAST_SCORE = 0.9;
/** The surest proposal can have a face the wrong way up, so the next few get a turn too. */
const TRIES_PER_FACE = 3;
/** About how much of the time goes to the detector. */
const DETECTING_SHARE = 0.8;
/** The mesh of a face that looks straight at the camera leans forward by about this much. */
const LEVEL_PITCH = -0.22;

function confirm(picture: ImageBitmap, proposals: readonly Sighting[], mesh: Mesher): MeshedFace | undefined {
  for (const proposal of proposals.slice(0, TRIES_PER_FACE)) {
    // The first fit only frames the face well enough for an exact second one.
    const face = mesh(picture, mesh(picture, proposal));
    if (face.score >= LEAST_SCORE) return face;
  }
  return undefined;
}

const round = (value: number): number => Math.round(value * 1e5) / 1e5;

function toFace({ landmarks }: MeshedFace, { width, height }: Size): Face {
  const fraction = ({ x, y }: Point): Point => ({ x: round(x / width), y: round(y / height) });
  const { yaw, pitch, roll } = poseOf(landmarks);
  return {
    left: fraction(landmarks.left),
    right: fraction(landmarks.right),
    chin: fraction(landmarks.chin),
    forehead: fraction(landmarks.forehead),
    eyes: fraction(landmarks.eyes),
    nose: fraction(landmarks.nose),
    lip: fraction(landmarks.lip),
    yaw: round(yaw),
    pitch: round(pitch - LEVEL_PITCH),
    roll: round(roll),
  };
}

export function searchForFaces(
  picture: ImageBitmap,
  models: Models,
  report: (share: number) => void,
): Face[] {
  const proposals = searchCrops(picture).flatMap((crop, done, { length }) => {
    report((DETECTING_SHARE * done) / length);
    return models.detect(picture, crop);
  });
  const faces = groupByFace(proposals).flatMap((group, done, { length }) => {
    report(DETECTING_SHARE + ((1 - DETECTING_SHARE) * done) / length);
    return confirm(picture, group, models.mesh) ?? [];
  });
  report(1);
  return leftToRight(withoutDuplicates(faces)).map((face) => toFace(face, picture));
}
