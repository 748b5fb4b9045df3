import { norm, signedArea, someSegment, type Polyline } from '@warpboard/editor-utils';
import type { Outline } from '../geometry/outline';
import type { Coat } from './coats';

/** What takes a path: a canvas, or the writer of a vector file. */
export type PathSink = Pick<CanvasPath, 'moveTo' | 'lineTo' | 'closePath' | 'arc'>;

/** Traces a coat so that a single stroke or fill paints each pixel once, and says which of the two it is. */
export function traceCoat(path: PathSink, { areas, strokes, radius }: Coat): 'stroke' | 'fill' {
  if (areas.length === 0 && strokes.every(({ points, widths }) => !widths && points.length > 2)) {
    for (const { points, closed } of strokes) {
      traceLine(path, points, false);
      if (closed) path.closePath();
    }
    return 'stroke';
  }
  for (const area of areas) traceLine(path, area, signedArea(area) < 0);
  for (const outline of strokes) traceHulls(path, outline, radius);
  return 'fill';
}

export function traceLine(path: PathSink, points: Polyline, backwards: boolean): void {
  for (let i = 0; i < points.length; i += 2) {
    const at = backwards ? points.length - 2 - i : i;
    if (i === 0) path.moveTo(points[at]!, points[at + 1]!);
    else path.lineTo(points[at]!, points[at + 1]!);
  }
}

/** The hulls of neighbouring discs. They all wind clockwise, so a single fill paints their union once. */
function traceHulls(path: PathSink, { points, closed, widths }: Outline, radius: number): void {
  someSegment(points, closed, (x1, y1, x2, y2, from) => {
    const to = (from + 1) % (points.length / 2);
    const [r1, r2] = [radius * (widths?.[from] ?? 1), radius * (widths?.[to] ?? 1)];
    const heading = Math.atan2(y2 - y1, x2 - x1);
    const spread = Math.acos(Math.max(-1, Math.min(1, (r1 - r2) / (norm(x2 - x1, y2 - y1) || 1e-9))));
    path.moveTo(x1 + r1 * Math.cos(heading + spread), y1 + r1 * Math.sin(heading + spread));
    path.arc(x1, y1, r1, heading + spread, heading - spread + 2 * Math.PI);
    path.arc(x2, y2, r2, heading - spread, heading + spread);
    path.closePath();
    return false;
  });
}
