import { norm, type Point } from '../vector';

export interface PuppetPin {
  readonly from: Point;
  readonly to: Point;
}

/**
 * Moves a point as rigidly as the pins allow, by moving least squares: each point gets the
 * rotation and shift that best fit the pins, the nearest weighing most.
 */
export function deformRigidly(pins: readonly PuppetPin[], point: Point): Point {
  if (pins.length === 0) return point;
  let total = 0;
  // Weighted sums of the pins' offsets from the point: before, after, and their dot and cross products.
  let fromX = 0;
  let fromY = 0;
  let toX = 0;
  let toY = 0;
  let cosine = 0;
  let sine = 0;
  for (const { from, to } of pins) {
    const px = from.x - point.x;
    const py = from.y - point.y;
    const qx = to.x - point.x;
    const qy = to.y - point.y;
    const weight = 1 / (px * px + py * py);
    if (weight > 1e12) return to;
    total += weight;
    fromX += weight * px;
    fromY += weight * py;
    toX += weight * qx;
    toY += weight * qy;
    cosine += weight * (px * qx + py * qy);
    sine += weight * (px * qy - py * qx);
  }
  cosine -= (fromX * toX + fromY * toY) / total;
  sine -= (fromX * toY - fromY * toX) / total;
  const length = norm(cosine, sine);
  const turns = pins.length > 1 && length > 1e-9;
  cosine = turns ? cosine / length : 1;
  sine = turns ? sine / length : 0;
  return {
    x: point.x + (toX - cosine * fromX + sine * fromY) / total,
    y: point.y + (toY - sine * fromX - cosine * fromY) / total,
  };
}
