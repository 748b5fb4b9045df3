import { distance } from '@warpboard/editor-utils';
import type { Crop } from './crop';

/** A crop that frames one face upright, with a margin, and how sure a model is of it (0 to 1). */
export interface Sighting extends Crop {
  readonly score: number;
}

/** A face fills about half of its crop's width, so two heads cannot be nearer than this. */
const SAME_FACE = 0.3;

const isSameFace = (a: Crop, b: Crop): boolean =>
  distance(a.centre, b.centre) < SAME_FACE * Math.max(a.size, b.size);

/** One list for each face, holding its sightings with the surest first. */
export function groupByFace<T extends Sighting>(sightings: readonly T[]): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const sighting of sightings.toSorted((a, b) => b.score - a.score)) {
    const group = groups.find(([surest]) => isSameFace(surest, sighting));
    if (group) group.push(sighting);
    else groups.push([sighting]);
  }
  return groups;
}

export const withoutDuplicates = <T extends Sighting>(sightings: readonly T[]): T[] =>
  groupByFace(sightings).map(([surest]) => surest);

/** Left to right; faces that stand one above another go top to bottom, whatever their exact x. */
export function leftToRight<T extends Crop>(faces: readonly T[]): T[] {
  const columns: [T, ...T[]][] = [];
  for (const face of faces.toSorted((a, b) => a.centre.x - b.centre.x)) {
    const column = columns.at(-1);
    if (column && face.centre.x - column[0].centre.x < SAME_FACE * Math.min(face.size, column[0].size)) {
      column.push(face);
    } else columns.push([face]);
  }
  return columns.flatMap((column) => column.toSorted((a, b) => a.centre.y - b.centre.y));
}
