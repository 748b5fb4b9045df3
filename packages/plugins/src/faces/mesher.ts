import { lerp } from '@warpboard/editor-utils';
import { type Crop, pointInCrop } from './crop';
import type { Landmarks } from '@warpboard/elements';
import { createNetwork, type ModelFiles } from './network';
import { type Point3, poseOf } from './pose';
import type { Sighting } from './sightings';

/** Landmarks in picture pixels, with the crop that frames them best. */
export interface MeshedFace extends Sighting {
  readonly landmarks: Landmarks<Point3>;
}

/** Fits a mesh to the face in a crop. A low score says that there is none. */
export type Mesher = (picture: ImageBitmap, crop: Crop) => MeshedFace;

const SIDE = 192;
const MARGIN = 1.5;

/** Each landmark is the mean of these among Face Mesh's 468 vertices. */
const VERTICES: Landmarks<number[]> = {
  left: [234],
  right: [454],
  chin: [152],
  forehead: [10],
  eyes: [168, 6],
  nose: [4],
  lip: [2, 0],
};

function readLandmarks(mesh: Float32Array, crop: Crop): Landmarks<Point3> {
  const read = (name: keyof Landmarks): Point3 => {
    const vertices = VERTICES[name];
    const mean = (axis: number): number =>
      vertices.reduce((sum, vertex) => sum + mesh[3 * vertex + axis]!, 0) / vertices.length / SIDE;
    return { ...pointInCrop(crop, { x: mean(0), y: mean(1) }), z: mean(2) * crop.size };
  };
  return {
    left: read('left'),
    right: read('right'),
    chin: read('chin'),
    forehead: read('forehead'),
    eyes: read('eyes'),
    nose: read('nose'),
    lip: read('lip'),
  };
}

function frame(landmarks: Landmarks<Point3>): Crop {
  const { left, right, forehead, chin } = landmarks;
  return {
    centre: lerp(lerp(left, right, 0.5), lerp(forehead, chin, 0.5), 0.5),
    size: MARGIN * Math.hypot(chin.x - forehead.x, chin.y - forehead.y, chin.z - forehead.z),
    roll: poseOf(landmarks).roll,
  };
}

export function createMesher(files: ModelFiles): Mesher {
  const network = createNetwork(files, { side: SIDE, black: 0 }, ['output_mesh', 'output_faceflag']);
  return (picture, crop) => {
    const [mesh, presence] = network(picture, crop);
    const landmarks = readLandmarks(mesh!, crop);
    return { ...frame(landmarks), landmarks, score: presence![0]! };
  };
}
