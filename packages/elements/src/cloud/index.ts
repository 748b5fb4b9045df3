import { add, clamp, distance, Extent, lerp, Matrix, polar, type Point } from '@warpboard/editor-utils';
import { noise, Tracer, type Contour } from '@warpboard/renderer';
import { centredRoom, defineClosedShape, transformed } from '../shared/closed-shape';

/** A longer cloud gets more puffs, up to this many times as long as it is thick. Beyond that it is stretched. */
const MAX_ASPECT = 8;
/** In shares of the cloud's thickness. */
const PUFF = { height: 0.17, width: 0.34 };
const PUFF_SWEEP = 0.8 * Math.PI;
const RIM_POINTS = 96;
/** Below 1, the oval that carries the puffs is fuller than an ellipse. */
const FULLNESS = 0.8;

/** Where the puffs meet: nearly evenly spaced round an oval, clockwise. */
function creasesOf(width: number, height: number): Point[] {
  const full = (value: number): number => Math.sign(value) * Math.abs(value) ** FULLNESS;
  const rim = Array.from({ length: RIM_POINTS + 1 }, (_, i) => {
    const { x, y } = polar((2 * Math.PI * i) / RIM_POINTS - Math.PI / 2, 1);
    return { x: full(x) * (width / 2 - PUFF.height), y: full(y) * (height / 2 - PUFF.height) };
  });
  let length = 0;
  const distances = rim.map((point, i) => (length += distance(point, rim[i - 1] ?? point)));
  const count = Math.round(length / (PUFF.width * (width * height) ** 0.3)) + 1;
  return Array.from({ length: count }, (_, i) => {
    const along = ((i + 0.3 + 0.28 * noise(i)) / count) * length;
    const next = distances.findIndex((reached) => reached > along);
    return lerp(
      rim[next - 1]!,
      rim[next]!,
      (along - distances[next - 1]!) / (distances[next]! - distances[next - 1]!),
    );
  });
}

function puffsOf(aspect: number): Contour {
  const creases = creasesOf(Math.max(1, aspect), Math.max(1, 1 / aspect));
  const tracer = new Tracer();
  creases.forEach((from, i) => {
    const to = creases[(i + 1) % creases.length]!;
    const radius = distance(from, to) / 2 / Math.sin(PUFF_SWEEP / 2);
    const start = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2 - PUFF_SWEEP / 2;
    tracer.arc(add(from, polar(start, -radius)), radius, radius, start, start + PUFF_SWEEP);
  });
  return tracer.close();
}

export const cloud = defineClosedShape({
  name: 'cloud',
  lopsided: ['x', 'y'],
  labelRoom: centredRoom(0.62, 0.5),
  outline({ width, height }, paint) {
    const puffs = puffsOf(clamp(width / height || 1, 1 / MAX_ASPECT, MAX_ASPECT));
    const box = new Extent().addFlat(puffs.points).toRect();
    const fit = new Matrix().translate(-box.x, -box.y).scale(width / box.width, height / box.height);
    return { kind: 'path', ...transformed(puffs, fit), ...paint };
  },
});
