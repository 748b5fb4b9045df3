import { add, cross, lerp, orientation, subtract, type Point, type Quad } from '../vector';

/** Takes a place on the flat picture, with u and v from 0 to 1, to where it is shown. */
export type Surface = (u: number, v: number) => Point;

export function bilinear([topLeft, topRight, bottomRight, bottomLeft]: Quad): Surface {
  return (u, v) => lerp(lerp(topLeft, topRight, u), lerp(bottomLeft, bottomRight, u), v);
}

/** Strictly convex, in either winding. */
export function isConvex([a, b, c, d]: Quad): boolean {
  return (
    Math.abs(orientation(a, b, c) + orientation(b, c, d) + orientation(c, d, a) + orientation(d, a, b)) === 4
  );
}

/** A surface seen in perspective. `depth` is the homogeneous w: 1 at the first corner, more when farther. */
export interface Homography {
  readonly at: Surface;
  readonly depth: (u: number, v: number) => number;
}

/** The homography from the unit square to the corners. A quad that is not convex has no usable one. */
export function perspective(corners: Quad): Homography | undefined {
  if (!isConvex(corners)) return undefined;
  const [topLeft, topRight, bottomRight, bottomLeft] = corners;
  const right = subtract(topRight, bottomRight);
  const bottom = subtract(bottomLeft, bottomRight);
  const twist = subtract(add(topLeft, bottomRight), add(topRight, bottomLeft));
  const perU = cross(twist, bottom) / cross(right, bottom);
  const perV = cross(right, twist) / cross(right, bottom);
  const across = subtract(topRight, topLeft);
  const down = subtract(bottomLeft, topLeft);

  const depth = (u: number, v: number): number => 1 + perU * u + perV * v;
  const at: Surface = (u, v) => {
    const s = (u * (1 + perU)) / depth(u, v);
    const t = (v * (1 + perV)) / depth(u, v);
    return { x: topLeft.x + across.x * s + down.x * t, y: topLeft.y + across.y * s + down.y * t };
  };
  return { at, depth };
}
