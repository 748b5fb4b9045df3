import { norm } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';
import type { Outline } from '../geometry/outline';
import { createCorners, Kind, setCorner, type Batch } from './batch';
import { addBox } from './box-quad';

/** Points closer than this many pixels add triangles and nothing to see. */
const MIN_STEP = 0.6;
/** How far, in pixels, a mitre may stick out beyond the round join that it stands for. */
const MITRE_TOLERANCE = 0.2;
const MAX_MITRE = 1.5;
/** A strip has no ends of its own, so to the shader it is a box of endless width. */
const ENDLESS = 1e4;
/** A round end on a thinner stroke would not be seen. */
const MIN_DISC_RADIUS = 0.6;
/** Beyond this length, float32 in the shader would roughen the ends. */
const MAX_CAPSULE = 8192;
const quad = createCorners(4);

/** x, y and radius of each point worth keeping. */
function thin({ points, widths, closed }: Outline, radius: number): number[] {
  const kept = [points[0]!, points[1]!, radius * (widths?.[0] ?? 1)];
  for (let i = 2; i < points.length; i += 2) {
    const step = norm(points[i]! - kept.at(-3)!, points[i + 1]! - kept.at(-2)!);
    const isEnd = i === points.length - 2;
    if (step > (isEnd ? 1e-3 : MIN_STEP))
      kept.push(points[i]!, points[i + 1]!, radius * (widths?.[i / 2] ?? 1));
  }
  if (closed && kept.length > 3 && norm(kept[0]! - kept.at(-3)!, kept[1]! - kept.at(-2)!) < 1e-3)
    kept.length -= 3;
  return kept;
}

/** A short straight stroke, such as a dash, is one quad: the stroke round a box of no height. */
function addCapsule(batch: Batch, knots: readonly number[], stroke: PackedColor, opacity: number): boolean {
  const [dx, dy] = [knots[3]! - knots[0]!, knots[4]! - knots[1]!];
  const length = norm(dx, dy);
  if (length > MAX_CAPSULE) return false;
  const radius = Math.max(0.5, knots[2]!);
  const box = {
    x: knots[0]! + dx / 2,
    y: knots[1]! + dy / 2,
    axisX: dx / length,
    axisY: dy / length,
    halfWidth: length / 2,
    halfHeight: 0,
  };
  addBox(batch, Kind.box, box, {
    fill: 0,
    stroke,
    strokeRadius: radius,
    opacity: (opacity * knots[2]!) / radius,
  });
  return true;
}

/**
 * A stroke as a strip of quads that share their edges at gentle bends, with a disc at each end and
 * sharp corner. Parts may overlap, so the colour must be opaque.
 */
export function addStroke(
  batch: Batch,
  outline: Outline,
  strokeRadius: number,
  color: PackedColor,
  opacity = 1,
): void {
  const knots = thin(outline, strokeRadius);
  const count = knots.length / 3;
  if (count === 2 && !outline.widths && addCapsule(batch, knots, color, opacity)) return;
  const segments = outline.closed && count > 2 ? count : count - 1;
  const normals: number[] = [];
  const flares: boolean[] = [];
  for (let i = 0; i < segments; i++) {
    const next = (i + 1) % count;
    const dx = knots[3 * next]! - knots[3 * i]!;
    const dy = knots[3 * next + 1]! - knots[3 * i + 1]!;
    const length = norm(dx, dy);
    normals.push(-dy / length, dx / length);
    // Where the width changes fast, the pen's disc bulges out beyond the strip.
    const slope = (knots[3 * next + 2]! - knots[3 * i + 2]!) / length;
    flares.push((knots[3 * next + 2]! * slope * slope) / 2 > MITRE_TOLERANCE);
  }

  /** Sets the two corners at one end of a segment, and says whether they are shared with its neighbour. */
  const setEnd = (segment: number, knot: number, neighbour: number, left: number, right: number): boolean => {
    const trueRadius = knots[3 * knot + 2]!;
    // A line thinner than a pixel is a fainter line one pixel wide.
    const radius = Math.max(0.5, trueRadius);
    let outX = normals[2 * segment]!;
    let outY = normals[2 * segment + 1]!;
    let isShared = false;
    if (segments === count || (neighbour >= 0 && neighbour < segments)) {
      const other = 2 * ((neighbour + segments) % segments);
      const agreement = 1 + outX * normals[other]! + outY * normals[other + 1]!;
      const mitre = Math.sqrt(2 / agreement);
      isShared = mitre < MAX_MITRE && radius * (mitre - 1) < MITRE_TOLERANCE;
      if (isShared) {
        outX = (outX + normals[other]!) / agreement;
        outY = (outY + normals[other + 1]!) / agreement;
      }
    }
    const x = knots[3 * knot]!;
    const y = knots[3 * knot + 1]!;
    const reach = radius + 0.5;
    const strength = (opacity * trueRadius) / radius;
    setCorner(quad, left, x + outX * reach, y + outY * reach, 0, reach, radius, strength);
    setCorner(quad, right, x - outX * reach, y - outY * reach, 0, -reach, radius, strength);
    return isShared;
  };

  const discs = segments === count ? [] : [0];
  batch.style(Kind.box, ENDLESS + strokeRadius, color);
  for (let i = 0; i < segments; i++) {
    setEnd(i, i, i - 1, 0, 3);
    if (!setEnd(i, (i + 1) % count, i + 1, 1, 2) || flares[i]) discs.push((i + 1) % count);
    batch.polygon(quad);
  }

  for (const knot of discs) {
    const radius = knots[3 * knot + 2]!;
    if (radius < MIN_DISC_RADIUS && segments > 0) continue;
    const disc = {
      x: knots[3 * knot]!,
      y: knots[3 * knot + 1]!,
      axisX: 1,
      axisY: 0,
      halfWidth: radius,
      halfHeight: radius,
    };
    addBox(batch, Kind.ellipse, disc, { fill: color, stroke: 0, strokeRadius: 0, opacity });
  }
}
