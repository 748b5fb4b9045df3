import {
  clipPolygon,
  forEachTriangle,
  norm,
  sidesBeyond,
  type Matrix,
  type Rect,
} from '@warpboard/editor-utils';
import type { ImagePrimitive } from '../drawing';
import { IMAGE_VERTEX } from '../stage/painter';

/** Room for the soft edge, which lies half outside the picture. */
const SKIRT_PIXELS = 2;

/**
 * Vertices take one of two forms. In the flat form, u, v, xw, yw, w are all linear over the picture;
 * in the screen form, x, y, u/w, v/w, 1/w are all linear over the screen.
 */
export interface ImageMesh {
  readonly vertices: readonly number[];
  readonly triangles: readonly number[];
}

/** Turns either form into the other. */
export function swapForm({ vertices, triangles }: ImageMesh): ImageMesh {
  const swapped: number[] = [];
  for (let i = 0; i < vertices.length; i += IMAGE_VERTEX) {
    const scale = 1 / vertices[i + 4]!;
    swapped.push(
      vertices[i + 2]! * scale,
      vertices[i + 3]! * scale,
      vertices[i]! * scale,
      vertices[i + 1]! * scale,
      scale,
    );
  }
  return { vertices: swapped, triangles };
}

/** The image on screen, in the flat form with u and v as fractions of the whole picture. */
export function meshOf({ grid, crop }: ImagePrimitive, matrix: Matrix): ImageMesh {
  const { columns, rows, depths } = grid;
  const points = matrix.applyToFlat<number[]>(grid.points, []);
  const vertices: number[] = [];
  for (let row = 0, i = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, i++) {
      const w = depths?.[i] ?? 1;
      const u = crop.x + (crop.width * column) / columns;
      vertices.push(u, crop.y + (crop.height * row) / rows, points[2 * i]! * w, points[2 * i + 1]! * w, w);
    }
  }

  const pushOutwards = (edge: number, inner: number): void => {
    const [at, from] = [edge * IMAGE_VERTEX, inner * IMAGE_VERTEX];
    const foreshortening = vertices[at + 4]! / vertices[from + 4]!;
    const most = foreshortening < 1 ? 0.5 : 2;
    const share = Math.min(SKIRT_PIXELS / screenDistance(vertices, at, from), most) * foreshortening;
    for (let k = 0; k < IMAGE_VERTEX; k++)
      vertices[at + k]! += (vertices[at + k]! - vertices[from + k]!) * share;
  };
  for (let first = 0; first <= rows * (columns + 1); first += columns + 1) {
    pushOutwards(first, first + 1);
    pushOutwards(first + columns, first + columns - 1);
  }
  for (let top = 0, bottom = rows * (columns + 1); top <= columns; top++, bottom++) {
    pushOutwards(top, top + columns + 1);
    pushOutwards(bottom, bottom - columns - 1);
  }

  const triangles: number[] = [];
  forEachTriangle(grid, (a, b, c) => triangles.push(a, b, c));
  return { vertices, triangles };
}

function screenDistance(vertices: readonly number[], a: number, b: number): number {
  return norm(
    vertices[a + 2]! / vertices[a + 4]! - vertices[b + 2]! / vertices[b + 4]!,
    vertices[a + 3]! / vertices[a + 4]! - vertices[b + 3]! / vertices[b + 4]!,
  );
}

/** The most screen pixels that one pixel of the picture covers anywhere along the mesh's rows and columns. */
export function magnification({ vertices }: ImageMesh, { grid, pixels }: ImagePrimitive): number {
  const rowLength = (grid.columns + 1) * IMAGE_VERTEX;
  const between = (a: number, b: number): number => {
    const span = norm(
      (vertices[a]! - vertices[b]!) * pixels.width,
      (vertices[a + 1]! - vertices[b + 1]!) * pixels.height,
    );
    const depthRatio = vertices[a + 4]! / vertices[b + 4]!;
    return (screenDistance(vertices, a, b) / span) * Math.max(depthRatio, 1 / depthRatio);
  };
  let most = 0;
  for (let at = 0; at < vertices.length; at += IMAGE_VERTEX) {
    if (at % rowLength > 0) most = Math.max(most, between(at, at - IMAGE_VERTEX));
    if (at >= rowLength) most = Math.max(most, between(at, at - rowLength));
  }
  return most;
}

/** The part whose first two numbers lie in the rectangle, with no unused vertices and the triangles in order. */
export function clipMesh(mesh: ImageMesh, rect: Rect): ImageMesh {
  const sides = new Uint8Array(mesh.vertices.length / IMAGE_VERTEX);
  for (let i = 0; i < sides.length; i++) {
    sides[i] = sidesBeyond(rect, mesh.vertices[i * IMAGE_VERTEX]!, mesh.vertices[i * IMAGE_VERTEX + 1]!);
  }
  if (!sides.some(Boolean)) return mesh;

  const vertices: number[] = [];
  const triangles: number[] = [];
  const renumbered = new Int32Array(sides.length).fill(-1);
  const copy = (index: number, into: number[]): void => {
    for (let k = 0; k < IMAGE_VERTEX; k++) into.push(mesh.vertices[index * IMAGE_VERTEX + k]!);
  };
  const keep = (index: number): number => {
    if (renumbered[index]! < 0) {
      renumbered[index] = vertices.length / IMAGE_VERTEX;
      copy(index, vertices);
    }
    return renumbered[index]!;
  };
  for (let i = 0; i < mesh.triangles.length; i += 3) {
    const a = mesh.triangles[i]!;
    const b = mesh.triangles[i + 1]!;
    const c = mesh.triangles[i + 2]!;
    if ((sides[a]! | sides[b]! | sides[c]!) === 0) triangles.push(keep(a), keep(b), keep(c));
    else if ((sides[a]! & sides[b]! & sides[c]!) === 0) {
      const corners: number[] = [];
      for (const index of [a, b, c]) copy(index, corners);
      const first = vertices.length / IMAGE_VERTEX;
      const end = vertices.push(...clipPolygon(corners, rect, IMAGE_VERTEX)) / IMAGE_VERTEX;
      for (let last = first + 2; last < end; last++) triangles.push(first, last - 1, last);
    }
  }
  return { vertices, triangles };
}
