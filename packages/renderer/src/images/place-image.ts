import {
  clipPolygon,
  Extent,
  forEachTriangle,
  norm,
  rectFromEdges,
  type Matrix,
  type Polyline,
  type Rect,
} from '@warpboard/editor-utils';
import type { ImagePrimitive } from '../drawing';
import { PIECE_STRIDE, type PlacedImage } from '../stage/painter';
import type { ImageCache, LoadedTile } from './image-cache';
import { levelFor } from './pyramid';

/** Room for the soft edge, which lies half outside the picture. */
const SKIRT_PIXELS = 2;
/** Far enough to be no limit, for a tile's sides that are also the picture's. */
const BEYOND = 1e4;

/** A point of the picture as u, v, xw, yw, w: all linear over the flat picture. */
type Vertex = number[];

/** Swaps between that form and x, y, u/w, v/w, 1/w, which is linear over the screen. It is its own inverse. */
function project(polygon: Polyline): number[] {
  const projected: number[] = [];
  for (let i = 0; i < polygon.length; i += PIECE_STRIDE) {
    const w = polygon[i + 4]!;
    projected.push(polygon[i + 2]! / w, polygon[i + 3]! / w, polygon[i]! / w, polygon[i + 1]! / w, 1 / w);
  }
  return projected;
}

function screenDistance(a: Vertex, b: Vertex): number {
  return norm(a[2]! / a[4]! - b[2]! / b[4]!, a[3]! / a[4]! - b[3]! / b[4]!);
}

/** The grid's points on screen, with those on its edge moved a little outwards. */
function verticesOf({ grid }: ImagePrimitive, matrix: Matrix): Vertex[] {
  const { columns, rows, depths } = grid;
  const points = matrix.applyToFlat<number[]>(grid.points, []);
  const vertices = Array.from({ length: points.length / 2 }, (_, i): Vertex => {
    const w = depths?.[i] ?? 1;
    const [u, v] = [(i % (columns + 1)) / columns, Math.floor(i / (columns + 1)) / rows];
    return [u, v, points[2 * i]! * w, points[2 * i + 1]! * w, w];
  });
  const extend = (edgeIndex: number, innerIndex: number): void => {
    const [edge, inner] = [vertices[edgeIndex]!, vertices[innerIndex]!];
    const foreshortening = edge[4]! / inner[4]!;
    const share =
      Math.min(SKIRT_PIXELS / screenDistance(edge, inner), foreshortening < 1 ? 0.5 : 2) * foreshortening;
    vertices[edgeIndex] = edge.map((value, k) => value + (value - inner[k]!) * share);
  };
  for (let first = 0; first < vertices.length; first += columns + 1) {
    extend(first, first + 1);
    extend(first + columns, first + columns - 1);
  }
  for (let top = 0, bottom = rows * (columns + 1); top <= columns; top++, bottom++) {
    extend(top, top + columns + 1);
    extend(bottom, bottom - columns - 1);
  }
  return vertices;
}

/** The most screen pixels that one pixel of the picture covers along any side of the triangle. */
function magnification(corners: readonly Vertex[], { pixels }: ImagePrimitive): number {
  return corners.reduce((most, from, i) => {
    const to = corners[(i + 1) % 3]!;
    const span = norm((from[0]! - to[0]!) * pixels.width, (from[1]! - to[1]!) * pixels.height);
    const nearEnd = Math.max(from[4]! / to[4]!, to[4]! / from[4]!);
    return Math.max(most, (screenDistance(from, to) / span) * nearEnd);
  }, 0);
}

/** Cuts an image into what a painter needs to fill a region. There are no parts while nothing is loaded. */
export function placeImage(
  image: ImagePrimitive,
  matrix: Matrix,
  region: Rect,
  cache: ImageCache,
): { parts?: PlacedImage[] | undefined; isBest: boolean } {
  const vertices = verticesOf(image, matrix);
  const shown: Polyline[] = [];
  const part = new Extent();
  let scale = 0;
  forEachTriangle(image.grid, (a, b, c) => {
    const corners = [vertices[a]!, vertices[b]!, vertices[c]!];
    // Taken over the whole picture, so that neighbouring regions choose the same level.
    scale = Math.max(scale, magnification(corners, image));
    const piece = project(clipPolygon(project(corners.flat()), region, PIECE_STRIDE));
    if (piece.length > 0) shown.push(piece);
    for (let i = 0; i < piece.length; i += PIECE_STRIDE) part.add(piece[i]!, piece[i + 1]!);
  });
  if (shown.length === 0) return { parts: [], isBest: true };

  const { tiles, isBest } = cache.tilesFor(
    image.asset,
    image.pixels,
    levelFor(image.pixels, scale),
    part.toRect(),
  );
  return { parts: tiles?.map((tile) => placeTile(tile, shown)), isBest };
}

function placeTile({ bitmap, whole, own, held }: LoadedTile, shown: readonly Polyline[]): PlacedImage {
  const [right, bottom] = [own.x + own.width, own.y + own.height];
  const share = rectFromEdges(
    own.x > 0 ? own.x / whole.width : -BEYOND,
    own.y > 0 ? own.y / whole.height : -BEYOND,
    right < whole.width ? right / whole.width : BEYOND,
    bottom < whole.height ? bottom / whole.height : BEYOND,
  );
  const toBitmap = (value: number, index: number): number => {
    if (index % PIECE_STRIDE === 0) return value * whole.width - held.x;
    return index % PIECE_STRIDE === 1 ? value * whole.height - held.y : value;
  };
  const pieces = shown
    .map((piece) => project(clipPolygon(piece, share, PIECE_STRIDE).map(toBitmap)))
    .filter((piece) => piece.length > 0);
  return { bitmap, pieces, edges: { x: -held.x, y: -held.y, width: whole.width, height: whole.height } };
}
