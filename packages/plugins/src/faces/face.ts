import type { Point } from '@warpboard/editor-utils';

/**
 * Radians, all about 0 for an upright face that looks at the camera. A head is first pitched,
 * then yawed, then rolled about the line of sight, so roll never changes the other two.
 */
export interface Pose {
  /** Positive when the `right` side is farther from the camera. */
  readonly yaw: number;
  /** Positive when the forehead is farther from the camera. */
  readonly pitch: number;
  /** Positive is clockwise on screen. */
  readonly roll: number;
}

export interface Landmarks<P = Point> {
  /** The side, at ear level, that is on the picture's left when the face is upright. */
  readonly left: P;
  readonly right: P;
  readonly chin: P;
  readonly forehead: P;
  /** On the bridge of the nose, midway between the eyes. */
  readonly eyes: P;
  /** The tip. */
  readonly nose: P;
  /** Midway between the base of the nose and the upper lip. */
  readonly lip: P;
}

/** Points are fractions of the picture, and fall outside 0 to 1 where its edge cuts a face. */
export interface Face extends Landmarks, Pose {}

export interface Progress {
  readonly label: string;
  /** From 0 to 1 within the step that the label names; absent when unknown. */
  readonly share?: number;
}

export type Report = (progress: Progress) => void;
