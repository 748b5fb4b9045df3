import { distance, Extent, triangleMap, type Point, type Triangle } from '@warpboard/editor-utils';
import { IMAGE_VERTEX, type PlacedImage } from '../stage/painter';
import type { Context2D } from '../text/canvas-text';

const TOLERANCE = 0.25;
const MAX_DEPTH = 7;

/** A corner on screen with its u/w, v/w and 1/w. */
type Corner = readonly number[];
type Corners = readonly [Corner, Corner, Corner];

const onScreen = (corner: Corner): Point => ({ x: corner[0]!, y: corner[1]! });
const inBitmap = (corner: Corner): Point => ({ x: corner[2]! / corner[4]!, y: corner[3]! / corner[4]! });
const midway = (a: Corner, b: Corner): Corner => a.map((value, i) => (value + b[i]!) / 2);
const toTriangle = ([a, b, c]: Corners, view: (corner: Corner) => Point): Triangle => [
  view(a),
  view(b),
  view(c),
];

/** Canvas 2D only has affine maps, so each triangle is split until one is close enough. Returns how many it drew. */
export function drawWarped(context: Context2D, { bitmap, vertices, triangles, edges }: PlacedImage): number {
  const [left, top] = [Math.max(0, edges.x), Math.max(0, edges.y)];
  const width = Math.min(bitmap.width, edges.x + edges.width) - left;
  const height = Math.min(bitmap.height, edges.y + edges.height) - top;
  let drawn = 0;

  const draw = (corners: Corners, depth: number): void => {
    const map = triangleMap(toTriangle(corners, inBitmap), toTriangle(corners, onScreen));
    if (!map) return;
    const [a, b, c] = corners;
    const middles = [midway(a, b), midway(b, c), midway(c, a)] as const;
    const isClose = (middle: Corner): boolean =>
      distance(map.apply(inBitmap(middle)), onScreen(middle)) <= TOLERANCE;
    if (depth < MAX_DEPTH && !middles.every(isClose)) {
      const [ab, bc, ca] = middles;
      for (const part of [[a, ab, ca], [ab, b, bc], [ca, bc, c], middles] as const) draw(part, depth + 1);
      return;
    }
    context.save();
    clipToPixels(context, toTriangle(corners, onScreen));
    context.setTransform(map.a, map.b, map.c, map.d, map.tx, map.ty);
    context.drawImage(bitmap, left, top, width, height, left, top, width, height);
    context.restore();
    drawn++;
  };

  context.resetTransform();
  const corner = (index: number): Corner =>
    vertices.slice(triangles[index]! * IMAGE_VERTEX, (triangles[index]! + 1) * IMAGE_VERTEX);
  for (let i = 0; i < triangles.length; i += 3) draw([corner(i), corner(i + 1), corner(i + 2)], 0);
  return drawn;
}

/** Keeps an edge off pixel centres, where rounding could give a pixel to both neighbours or to neither. */
const SAMPLE = { x: 0.50013, y: 0.50031 };

/**
 * Clips to the pixels whose centres the triangle holds. A soft clip would leave a seam between
 * neighbours, and an enlarged one would paint translucent pixels twice.
 */
function clipToPixels(context: Context2D, triangle: Triangle): void {
  const [top, middle, bottom] = triangle.toSorted((a, b) => a.y - b.y) as [Point, Point, Point];
  const crossing = (from: Point, to: Point, y: number): number =>
    Math.ceil(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x) - SAMPLE.x);
  const span = new Extent();
  context.beginPath();
  for (let row = Math.ceil(top.y - SAMPLE.y); row + SAMPLE.y < bottom.y; row++) {
    const y = row + SAMPLE.y;
    span.clear().add(crossing(top, bottom, y), row);
    span.add(y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y), row);
    context.rect(span.minX, row, span.maxX - span.minX, 1);
  }
  context.clip();
}
