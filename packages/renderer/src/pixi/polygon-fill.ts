import { clipPolygon, norm, padRect, signedArea, type Polyline } from '@warpboard/editor-utils';
import earcut from 'earcut';
import type { PackedColor } from '../color';
import { createCorners, Kind, setCorner, type Batch } from './batch';

/** To the shader, a filled triangle is the middle of a box this large. */
const SOLID = 1e3;
/** Keeps the soft edge at a sharp tip within about two pixels of it. */
const MIN_AGREEMENT = 0.12;
const CLIP_MARGIN = 4;
const triangle = createCorners(3);
const quad = createCorners(4);

function withoutRepeats(polygon: Polyline): number[] {
  const kept: number[] = [];
  for (let i = 0; i < polygon.length; i += 2) {
    const next = (i + 2) % polygon.length;
    const step = norm(polygon[next]! - polygon[i]!, polygon[next + 1]! - polygon[i + 1]!);
    if (step > 1e-3) kept.push(polygon[i]!, polygon[i + 1]!);
  }
  return kept;
}

/** A simple polygon as triangles half a pixel inside its edge, and a fringe that fades over one pixel. */
export function addFill(batch: Batch, polygon: Polyline, color: PackedColor, opacity = 1): void {
  const points = withoutRepeats(clipPolygon(polygon, padRect(batch.clip, CLIP_MARGIN)));
  const outwards = Math.sign(signedArea(points));
  if (outwards === 0) return;

  const normalOf = (from: number): [number, number] => {
    const to = (from + 2) % points.length;
    const [dx, dy] = [points[to]! - points[from]!, points[to + 1]! - points[from + 1]!];
    return [(outwards * dy) / norm(dx, dy), (-outwards * dx) / norm(dx, dy)];
  };
  const offsets: number[] = [];
  let [beforeX, beforeY] = normalOf(points.length - 2);
  for (let i = 0; i < points.length; i += 2) {
    const [afterX, afterY] = normalOf(i);
    const agreement = Math.max(MIN_AGREEMENT, 1 + beforeX * afterX + beforeY * afterY);
    offsets.push((beforeX + afterX) / agreement / 2, (beforeY + afterY) / agreement / 2);
    [beforeX, beforeY] = [afterX, afterY];
  }
  const set = (corners: number[], corner: number, point: number, side: 1 | -1): void => {
    const x = points[2 * point]! + side * offsets[2 * point]!;
    const y = points[2 * point + 1]! + side * offsets[2 * point + 1]!;
    setCorner(corners, corner, x, y, 0, 0, SOLID, side < 0 ? opacity : 0);
  };

  batch.style(Kind.box, SOLID, color);
  earcut(points).forEach((point, i) => {
    set(triangle, i % 3, point, -1);
    if (i % 3 === 2) batch.polygon(triangle);
  });
  for (let from = points.length / 2 - 1, to = 0; to < points.length / 2; from = to++) {
    set(quad, 0, from, -1);
    set(quad, 1, to, -1);
    set(quad, 2, to, 1);
    set(quad, 3, from, 1);
    batch.polygon(quad);
  }
}
