import { clipPolygon, clipToConvex, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';

/** What the shape shader makes of a vertex. */
export const Kind = { speck: -1, box: 0, ellipse: 1, textSheet: 2, layerSheet: 3, dustSheet: 4 } as const;

/** A corner of a polygon is x, y, then the four values of `aLocal`, which vary across it. */
const CORNER = 6;
/** On the GPU those are followed by the style: three floats and two colours. */
export const VERTEX_WORDS = CORNER + 5;

/** The triangles of one pass, in painting order. Clipping here, in float64, keeps far corners from costing precision. */
export class Batch {
  floats = new Float32Array(4096 * VERTEX_WORDS);
  indices = new Uint32Array(8192);
  vertexCount = 0;
  indexCount = 0;
  /** Running totals of what the GPU is given. */
  triangles = 0;
  pixels = 0;
  clip: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** A convex polygon to cut to as well. */
  mask: Polyline | undefined;
  /** Added to positions after clipping. */
  offsetX = 0;
  offsetY = 0;
  private words = new Int32Array(this.floats.buffer);
  private kind = 0;
  private halfWidth = 0;
  private strokeRadius = 0;
  private fill = 0;
  private stroke = 0;

  /** Applies to the polygons that follow. */
  style(kind: number, halfWidth: number, fill: PackedColor, stroke: PackedColor = 0, strokeRadius = 0): void {
    this.kind = kind;
    this.halfWidth = halfWidth;
    this.fill = fill;
    this.stroke = stroke;
    this.strokeRadius = strokeRadius;
  }

  /** Adds a convex polygon. The array is not kept, so callers can reuse it. */
  polygon(corners: Polyline): void {
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let i = 0; i < corners.length; i += CORNER) {
      minX = Math.min(minX, corners[i]!);
      maxX = Math.max(maxX, corners[i]!);
      minY = Math.min(minY, corners[i + 1]!);
      maxY = Math.max(maxY, corners[i + 1]!);
    }
    const { x, y, width, height } = this.clip;
    if (!(maxX > x && maxY > y && minX < x + width && minY < y + height)) return;
    const isWithin = minX >= x && minY >= y && maxX <= x + width && maxY <= y + height;
    if (isWithin && this.masked(corners) === corners) return this.fan(corners);
    // Triangle by triangle, so that a cut polygon shades just as the whole one would.
    for (let i = CORNER; i + CORNER < corners.length; i += CORNER) {
      const triangle = corners.slice(0, CORNER).concat(corners.slice(i, i + 2 * CORNER));
      this.fan(clipPolygon(this.masked(triangle), this.clip, CORNER));
    }
  }

  clear(): void {
    this.vertexCount = this.indexCount = 0;
  }

  /** Adds triangles that share corners and lie within `clip`. */
  mesh(corners: Polyline, triangles: readonly number[]): void {
    if (this.mask) {
      const corner = (i: number): Polyline =>
        corners.slice(triangles[i]! * CORNER, (triangles[i]! + 1) * CORNER);
      for (let i = 0; i < triangles.length; i += 3)
        this.fan(this.masked([...corner(i), ...corner(i + 1), ...corner(i + 2)]));
      return;
    }
    const first = this.addVertices(corners, triangles.length);
    for (let i = 0; i < triangles.length; i += 3)
      this.addTriangle(corners, first, triangles[i]!, triangles[i + 1]!, triangles[i + 2]!);
  }

  private masked(corners: Polyline): Polyline {
    return this.mask ? clipToConvex(corners, this.mask, CORNER) : corners;
  }

  private fan(corners: Polyline): void {
    const count = corners.length / CORNER;
    if (count < 3) return;
    const first = this.addVertices(corners, 3 * count);
    for (let i = 2; i < count; i++) this.addTriangle(corners, first, 0, i - 1, i);
  }

  /** Returns the number of the first. */
  private addVertices(corners: Polyline, indicesToCome: number): number {
    const first = this.vertexCount;
    this.reserve(corners.length / CORNER, indicesToCome);
    const { floats, words } = this;
    for (let from = 0, to = first * VERTEX_WORDS; from < corners.length; from += CORNER, to += VERTEX_WORDS) {
      floats[to] = corners[from]! + this.offsetX;
      floats[to + 1] = corners[from + 1]! + this.offsetY;
      floats[to + 2] = corners[from + 2]!;
      floats[to + 3] = corners[from + 3]!;
      floats[to + 4] = corners[from + 4]!;
      floats[to + 5] = corners[from + 5]!;
      floats[to + 6] = this.halfWidth;
      floats[to + 7] = this.strokeRadius;
      floats[to + 8] = this.kind;
      words[to + 9] = this.fill;
      words[to + 10] = this.stroke;
    }
    this.vertexCount += corners.length / CORNER;
    return first;
  }

  private addTriangle(corners: Polyline, first: number, a: number, b: number, c: number): void {
    this.indices[this.indexCount++] = first + a;
    this.indices[this.indexCount++] = first + b;
    this.indices[this.indexCount++] = first + c;
    const x = corners[a * CORNER]!;
    const y = corners[a * CORNER + 1]!;
    const twiceArea =
      (corners[b * CORNER]! - x) * (corners[c * CORNER + 1]! - y) -
      (corners[c * CORNER]! - x) * (corners[b * CORNER + 1]! - y);
    this.triangles++;
    this.pixels += Math.abs(twiceArea) / 2;
  }

  private reserve(vertices: number, indexCount: number): void {
    if ((this.vertexCount + vertices) * VERTEX_WORDS > this.floats.length) {
      const words = new Int32Array(2 * (this.vertexCount + vertices) * VERTEX_WORDS);
      words.set(this.words);
      this.words = words;
      this.floats = new Float32Array(words.buffer);
    }
    if (this.indexCount + indexCount > this.indices.length) {
      const indices = new Uint32Array(2 * (this.indexCount + indexCount));
      indices.set(this.indices);
      this.indices = indices;
    }
  }
}

export function setCorner(
  corners: number[],
  index: number,
  x: number,
  y: number,
  localX: number,
  localY: number,
  halfHeight: number,
  opacity: number,
): void {
  const at = index * CORNER;
  corners[at] = x;
  corners[at + 1] = y;
  corners[at + 2] = localX;
  corners[at + 3] = localY;
  corners[at + 4] = halfHeight;
  corners[at + 5] = opacity;
}

/** Starts as floats, so that V8 never has to change how the array is stored. */
export const createCorners = (count: number): number[] => Array.from({ length: count * CORNER }, () => 0.5);
