import { Extent, rectFromEdges, type Matrix, type Rect } from '@warpboard/editor-utils';
import type { ImagePrimitive } from '../drawing';
import { IMAGE_VERTEX, type PlacedImage } from '../stage/painter';
import type { ImageCache, LoadedTile } from './image-cache';
import { clipMesh, magnification, MeshCutter, meshOf, swapForm, type ImageMesh } from './image-mesh';
import { levelFor } from './pyramid';

/** Far enough to be no limit, for a tile's sides that are also the picture's. */
const BEYOND = 1e4;
/** Down to half size, plain filtering still sees every pixel. */
const SHRUNK_BELOW = 0.48;

/** Cuts an image into what a painter needs to fill a region. There are no parts while nothing is loaded. */
export function placeImage(
  image: ImagePrimitive,
  matrix: Matrix,
  region: Rect,
  cache: Pick<ImageCache, 'tilesFor'>,
): { parts?: PlacedImage[] | undefined; isBest: boolean } {
  const whole = meshOf(image, matrix);
  const onScreen = clipMesh(swapForm(whole), region);
  const shown = swapForm(onScreen);
  if (shown.triangles.length === 0) return { parts: [], isBest: true };

  const part = new Extent();
  for (let i = 0; i < shown.vertices.length; i += IMAGE_VERTEX)
    part.add(shown.vertices[i]!, shown.vertices[i + 1]!);
  // Taken over the whole picture, so that neighbouring regions choose the same level.
  const { least, needed } = magnification(whole, image);
  const level = levelFor(image.pixels, needed);
  const { tiles, isBest } = cache.tilesFor(image.asset, image.pixels, level, part.toRect());
  // A stand-in is not worth mipmaps.
  const leastScale = isBest ? least : Infinity;
  return {
    parts:
      tiles &&
      inPaintingOrder(shown, onScreen, tiles).map(([tile, mesh]) =>
        placeTile(tile, mesh, image.crop, leastScale),
      ),
    isBest,
  };
}

/**
 * Each tile's share of the mesh. A folded mesh must be painted row by row across all its tiles, or
 * which side of a fold lies on top would depend on where the tiles meet.
 */
function inPaintingOrder(
  flat: ImageMesh,
  onScreen: ImageMesh,
  tiles: readonly LoadedTile[],
): [LoadedTile, ImageMesh][] {
  if (tiles.length === 1) return [[tiles[0]!, clipMesh(flat, shareOf(tiles[0]!))]];
  const cutters = tiles.map((tile) => new MeshCutter(flat.vertices, shareOf(tile)));
  const parts: [LoadedTile, ImageMesh][] = [];
  const endRun = (): void => cutters.forEach((cutter, i) => parts.push([tiles[i]!, cutter.take()]));
  const { vertices, triangles } = onScreen;
  const along = (axis: number, from: number, to: number): number =>
    vertices[to * IMAGE_VERTEX + axis]! - vertices[from * IMAGE_VERTEX + axis]!;
  let facesFront = true;
  for (let i = 0; i < triangles.length; i += 3) {
    const a = triangles[i]!;
    const b = triangles[i + 1]!;
    const c = triangles[i + 2]!;
    const twiceArea = along(0, a, b) * along(1, a, c) - along(0, a, c) * along(1, a, b);
    if (Math.abs(twiceArea) < 1e-9) continue;
    if (facesFront !== (facesFront = twiceArea > 0)) endRun();
    for (const cutter of cutters) cutter.add(a, b, c);
  }
  endRun();
  return parts.filter(([, share]) => share.triangles.length > 0);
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

function placeTile(
  { bitmap, level, whole, held }: LoadedTile,
  mesh: ImageMesh,
  crop: Rect,
  leastScale: number,
): PlacedImage {
  const vertices = [...mesh.vertices];
  for (let i = 0; i < vertices.length; i += IMAGE_VERTEX) {
    vertices[i] = vertices[i]! * whole.width - held.x;
    vertices[i + 1] = vertices[i + 1]! * whole.height - held.y;
  }
  const [x, y] = [crop.x * whole.width - held.x, crop.y * whole.height - held.y];
  const edges = { x, y, width: crop.width * whole.width, height: crop.height * whole.height };
  return {
    bitmap,
    ...swapForm({ vertices, triangles: mesh.triangles }),
    edges,
    isShrunk: leastScale * 2 ** level < SHRUNK_BELOW,
  };
}
