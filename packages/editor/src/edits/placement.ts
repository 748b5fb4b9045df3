import type { ElementRecord } from '@warpboard/document';
import { Matrix, rectCentre, type Rect, type Transform } from '@warpboard/editor-utils';
import { composeLocalTransform, decomposeLocalTransform, type ViewModel } from '@warpboard/renderer';

/** Where a box stands in the world. x and y are its top-left corner before rotation about its centre. */
export interface Placement extends Rect {
  readonly rotation: number;
  readonly skew: number;
  /** Mirrored left to right, before the rotation. */
  readonly flip: boolean;
}

/** `box` is in the space that `world` starts from. */
export function placementOf(world: Matrix, { x, y, width, height }: Rect): Placement {
  const parts = decomposeLocalTransform(world.clone().append(new Matrix(1, 0, 0, 1, x, y)), width, height);
  const size = { width: width * Math.abs(parts.scale.x), height: height * parts.scale.y };
  const position = { x: parts.centre.x - size.width / 2, y: parts.centre.y - size.height / 2 };
  return { ...position, ...size, rotation: parts.rotation, skew: parts.skew, flip: parts.scale.x < 0 };
}

/** From a box of that size, with its top-left at the origin, to the world. */
export function matrixOf(placement: Placement): Matrix {
  const { x, y, width, height, rotation, skew, flip } = placement;
  // Going by way of the centre would round the position.
  if (!rotation && !skew && !flip) return new Matrix(1, 0, 0, 1, x, y);
  const scale = { x: flip ? -1 : 1, y: 1 };
  return composeLocalTransform({ centre: rectCentre(placement), rotation, skew, scale }, width, height);
}

/** The record as it must be to have that world matrix, under a parent with that one. */
export function placedAt(
  record: ElementRecord,
  world: Matrix,
  parentWorld: Matrix | undefined,
): ElementRecord {
  const local = parentWorld ? parentWorld.clone().invert().append(world) : world;
  return { ...record, localTransform: local.toArray() };
}

const scratch = new Matrix();

/** The local transform that puts an element through a world matrix. */
export function transformAfter({ transform, parent }: ViewModel, matrix: Matrix): Transform {
  scratch.load(transform).prepend(matrix);
  return (parent ? parent.world.invert().append(scratch) : scratch).toArray();
}
