import type { Point } from '@warpboard/editor-utils';
import { type Crop, pointInCrop } from './crop';
import { createNetwork, type ModelFiles } from './network';
import { type Sighting, withoutDuplicates } from './sightings';

/** Proposes faces within a crop. It is quick and generous; the mesh model has the last word. */
export type Detector = (picture: ImageBitmap, crop: Crop) => Sighting[];

const SIDE = 256;
const LEAST_SCORE = 0.5;
/** The mesh model was trained on faces with a quarter of their size free on every side. */
const MARGIN = 1.5;

/** BlazeFace answers on two grids, with several guesses in each cell. */
const GRIDS = [
  { cells: 16, guesses: 2, outputs: ['Identity', 'Identity_2'] },
  { cells: 8, guesses: 6, outputs: ['Identity_1', 'Identity_3'] },
];

/** A guess is eight pairs of input pixels. Positions count from the centre of its cell. */
const GUESS = { length: 16, centre: 0, width: 2, leftEye: 4, rightEye: 6 };

function readGuess(guess: Float32Array, cell: Point, crop: Crop): Crop {
  const pointAt = (offset: number): Point =>
    pointInCrop(crop, { x: cell.x + guess[offset]! / SIDE, y: cell.y + guess[offset + 1]! / SIDE });
  const [leftEye, rightEye] = [pointAt(GUESS.leftEye), pointAt(GUESS.rightEye)];
  return {
    centre: pointAt(GUESS.centre),
    size: (MARGIN * guess[GUESS.width]! * crop.size) / SIDE,
    roll: Math.atan2(rightEye.y - leftEye.y, rightEye.x - leftEye.x),
  };
}

export function createDetector(files: ModelFiles): Detector {
  const names = GRIDS.flatMap(({ outputs }) => outputs);
  const network = createNetwork(files, { side: SIDE, black: -1 }, names);
  return (picture, crop) => {
    const outputs = network(picture, crop);
    const sightings: Sighting[] = [];
    for (const [grid, { cells, guesses }] of GRIDS.entries()) {
      const [logits, boxes] = [outputs[2 * grid]!, outputs[2 * grid + 1]!];
      for (const [index, logit] of logits.entries()) {
        const score = 1 / (1 + Math.exp(-logit));
        if (score < LEAST_SCORE) continue;
        const cell = Math.floor(index / guesses);
        const centre = { x: ((cell % cells) + 0.5) / cells, y: (Math.floor(cell / cells) + 0.5) / cells };
        sightings.push({ ...readGuess(boxes.subarray(index * GUESS.length), centre, crop), score });
      }
    }
    return withoutDuplicates(sightings);
  };
}
