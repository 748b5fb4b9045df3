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
/** How much more than the average a part may be magnified and still be sharp. */
const HEADROOM = 1.25;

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

/**
 * How many screen pixels one pixel of the picture covers. Where that varies, the parts that take up most
 * of the screen decide what is needed, so that one stretched cell does not call for a finer level of the whole picture.
 */
export function magnification(
  { vertices }: ImageMesh,
  { grid, pixels }: ImagePrimitive,
): { least: number; needed: number } {
  const rowLength = (grid.columns + 1) * IMAGE_VERTEX;
  let least = Infinity;
  let most = 0;
  let weighted = 0;
  let totalWeight = 0;
  const measure = (a: number, b: number): void => {
    const span = norm(
      (vertices[a]! - vertices[b]!) * pixels.width,
      (vertices[a + 1]! - vertices[b + 1]!) * pixels.height,
    );
    const length = screenDistance(vertices, a, b);
    const depthRatio = vertices[a + 4]! / vertices[b + 4]!;
    const spread = Math.max(depthRatio, 1 / depthRatio);
    const scale = (length / span) * spread;
    least = Math.min(least, length / span / spread);
    most = Math.max(most, scale);
    weighted += scale * length * length;
    totalWeight += length * length;
  };
  for (let at = 0; at < vertices.length; at += IMAGE_VERTEX) {
    if (at % rowLength > 0) measure(at, at - IMAGE_VERTEX);
    if (at >= rowLength) measure(at, at - rowLength);
  }
  return { least, needed: Math.min(most, (HEADROOM * weighted) / (totalWeight || 1)) };
}

/** Collects the parts of a mesh's triangles whose first two numbers lie in a rectangle. */
export class MeshCutter {
  private readonly sides: Uint8Array;
  /** Counted across all that has been taken, so that it never needs clearing. */
  private readonly newNumbers: Int32Array;
  private taken = 0;
  private vertices: number[] = [];
  private triangles: number[] = [];

  constructor(
    private readonly source: readonly number[],
    private readonly rect: Rect,
  ) {
    this.sides = new Uint8Array(source.length / IMAGE_VERTEX);
    this.newNumbers = new Int32Array(this.sides.length).fill(-1);
    for (let i = 0; i < this.sides.length; i++) {
      this.sides[i] = sidesBeyond(rect, source[i * IMAGE_VERTEX]!, source[i * IMAGE_VERTEX + 1]!);
    }
  }

  get cutsNothing(): boolean {
    return !this.sides.some(Boolean);
  }

  add(a: number, b: number, c: number): void {
    const { sides, vertices, triangles } = this;
    if (sides[a]! & sides[b]! & sides[c]!) return;
    if ((sides[a]! | sides[b]! | sides[c]!) === 0)
      return void triangles.push(this.keep(a), this.keep(b), this.keep(c));
    const corners: number[] = [];
    for (const index of [a, b, c]) this.copy(index, corners);
    const first = vertices.length / IMAGE_VERTEX;
    const end = vertices.push(...clipPolygon(corners, this.rect, IMAGE_VERTEX)) / IMAGE_VERTEX;
    for (let last = first + 2; last < end; last++) triangles.push(first, last - 1, last);
  }

  /** What has been added since the last call, in order and with no unused vertices. */
  take(): ImageMesh {
    const { vertices, triangles } = this;
    this.taken += vertices.length / IMAGE_VERTEX;
    this.vertices = [];
    this.triangles = [];
    return { vertices, triangles };
  }

  private keep(index: number): number {
    if (this.newNumbers[index]! < this.taken) {
      this.newNumbers[index] = this.taken + this.vertices.length / IMAGE_VERTEX;
      this.copy(index, this.vertices);
    }
    return this.newNumbers[index]! - this.taken;
  }

  private copy(index: number, into: number[]): void {
    for (let k = 0; k < IMAGE_VERTEX; k++) into.push(this.source[index * IMAGE_VERTEX + k]!);
  }
}

export function clipMesh(mesh: ImageMesh, rect: Rect): ImageMesh {
  const cutter = new MeshCutter(mesh.vertices, rect);
  if (cutter.cutsNothing) return mesh;
  const { triangles } = mesh;
  for (let i = 0; i < triangles.length; i += 3)
    cutter.add(triangles[i]!, triangles[i + 1]!, triangles[i + 2]!);
  return cutter.take();
}
