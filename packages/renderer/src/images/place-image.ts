import { Extent, rectFromEdges, type Matrix, type Rect } from '@warpboard/editor-utils';
import type { ImagePrimitive } from '../drawing';
import { IMAGE_VERTEX, type PlacedImage } from '../stage/painter';
import type { ImageCache, LoadedTile } from './image-cache';
import { clipMesh, magnification, meshOf, swapForm, type ImageMesh } from './image-mesh';
import { levelFor } from './pyramid';

/** Far enough to be no limit, for a tile's sides that are also the picture's. */
const BEYOND = 1e4;

/** Cuts an image into what a painter needs to fill a region. There are no parts while nothing is loaded. */
export function placeImage(
  image: ImagePrimitive,
  matrix: Matrix,
  region: Rect,
  cache: ImageCache,
): { parts?: PlacedImage[] | undefined; isBest: boolean } {
  const whole = meshOf(image, matrix);
  const shown = swapForm(clipMesh(swapForm(whole), region));
  if (shown.triangles.length === 0) return { parts: [], isBest: true };

  const part = new Extent();
  for (let i = 0; i < shown.vertices.length; i += IMAGE_VERTEX)
    part.add(shown.vertices[i]!, shown.vertices[i + 1]!);
  // Taken over the whole picture, so that neighbouring regions choose the same level.
  const level = levelFor(image.pixels, magnification(whole, image));
  const { tiles, isBest } = cache.tilesFor(image.asset, image.pixels, level, part.toRect());
  return {
    parts: tiles && inPaintingOrder(shown, tiles).map(([tile, mesh]) => placeTile(tile, mesh, image.crop)),
    isBest,
  };
}

/**
 * Each tile's share of the mesh. A folded mesh must be painted row by row across all its tiles, or
 * which side of a fold lies on top would depend on where the tiles meet.
 */
function inPaintingOrder(mesh: ImageMesh, tiles: readonly LoadedTile[]): [LoadedTile, ImageMesh][] {
  const runs = tiles.length > 1 ? runsFacingOneWay(mesh) : [mesh];
  return runs
    .flatMap((run) => tiles.map((tile): [LoadedTile, ImageMesh] => [tile, clipMesh(run, shareOf(tile))]))
    .filter(([, share]) => share.triangles.length > 0);
}

function runsFacingOneWay(mesh: ImageMesh): ImageMesh[] {
  const { vertices, triangles } = swapForm(mesh);
  const runs: number[][] = [];
  let facing: boolean | undefined;
  for (let i = 0; i < triangles.length; i += 3) {
    const a = triangles[i]! * IMAGE_VERTEX;
    const b = triangles[i + 1]! * IMAGE_VERTEX;
    const c = triangles[i + 2]! * IMAGE_VERTEX;
    const twiceArea =
      (vertices[b]! - vertices[a]!) * (vertices[c + 1]! - vertices[a + 1]!) -
      (vertices[c]! - vertices[a]!) * (vertices[b + 1]! - vertices[a + 1]!);
    if (Math.abs(twiceArea) < 1e-9) continue;
    if (facing !== (facing = twiceArea > 0)) runs.push([]);
    runs.at(-1)!.push(triangles[i]!, triangles[i + 1]!, triangles[i + 2]!);
  }
  return runs.map((run) => ({ vertices: mesh.vertices, triangles: run }));
}

/** The fractions of the picture that a tile is there to show. */
function shareOf({ whole, own }: LoadedTile): Rect {
  const [right, bottom] = [own.x + own.width, own.y + own.height];
  return rectFromEdges(
    own.x > 0 ? own.x / whole.width : -BEYOND,
    own.y > 0 ? own.y / whole.height : -BEYOND,
    right < whole.width ? right / whole.width : BEYOND,
    bottom < whole.height ? bottom / whole.height : BEYOND,
  );
}

function placeTile({ bitmap, whole, held }: LoadedTile, mesh: ImageMesh, crop: Rect): PlacedImage {
  const vertices = [...mesh.vertices];
  for (let i = 0; i < vertices.length; i += IMAGE_VERTEX) {
    vertices[i] = vertices[i]! * whole.width - held.x;
    vertices[i + 1] = vertices[i + 1]! * whole.height - held.y;
  }
  const [x, y] = [crop.x * whole.width - held.x, crop.y * whole.height - held.y];
  const edges = { x, y, width: crop.width * whole.width, height: crop.height * whole.height };
  return { bitmap, ...swapForm({ vertices, triangles: mesh.triangles }), edges };
}
