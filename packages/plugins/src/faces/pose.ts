import type { Point } from '@warpboard/editor-utils';
import type { Pose } from '@warpboard/editor-utils';
import type { Landmarks } from '@warpboard/elements';

/** Depth grows away from the camera, in the same unit as x and y. */
export interface Point3 extends Point {
  readonly z: number;
}

const between = (from: Point3, to: Point3): Point3 => ({
  x: to.x - from.x,
  y: to.y - from.y,
  z: to.z - from.z,
});

export function poseOf(face: Pick<Landmarks<Point3>, 'left' | 'right' | 'forehead' | 'chin'>): Pose {
  const across = between(face.left, face.right);
  const roll = Math.atan2(across.y, across.x);
  const yaw = Math.atan2(across.z, Math.hypot(across.x, across.y));

  // With roll and yaw undone, whatever lean remains in the face's upright is pitch.
  const up = between(face.chin, face.forehead);
  const sideways = up.x * Math.cos(roll) + up.y * Math.sin(roll);
  const height = up.x * Math.sin(roll) - up.y * Math.cos(roll);
  const depth = up.z * Math.cos(yaw) - sideways * Math.sin(yaw);
  return { yaw, pitch: Math.atan2(depth, height), roll };
}
