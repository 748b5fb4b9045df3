import {
  Extent,
  Matrix,
  padRect,
  rectCentre,
  rectContains,
  rectFromEdges,
  rectOverlap,
  roundOut,
  subtractRect,
  transformRect,
  type Rect,
  type Size,
} from '@warpboard/editor-utils';
import type { ViewModel } from '../scene/view-model';
import type { Camera } from '../viewport';
import { Cell, CellGrid, wrap } from './cell-grid';
import type { Patch, Surface } from './painter';

const CELL = 32;
/** Antialiasing and selection outlines reach this many pixels beyond an element's ink bounds. */
export const BLEED = 3;
const SAME_PHASE = 1e-3;
/** With more elements than this to a cell, hardly any cell is blank. */
const SPARSE_PER_CELL = 2;

const toCells = ({ x, y, width, height }: Rect): Rect =>
  roundOut({ x: x / CELL, y: y / CELL, width: width / CELL, height: height / CELL });
const toPixels = ({ x, y, width, height }: Rect): Rect => ({
  x: x * CELL,
  y: y * CELL,
  width: width * CELL,
  height: height * CELL,
});

/** A block of cells that needs painting. */
export interface Block {
  readonly cells: Rect;
  /** Where it is kept on the surface. */
  readonly region: Rect;
  /** From the world to the surface. */
  readonly camera: Camera;
  /** All that can show in it has ink bounds that meet this. */
  readonly worldRect: Rect;
}

/** The surface that a picture needs to cover a screen with a margin all round. */
export function pictureSize({ width, height }: Size, margin: number): Size {
  const fit = (length: number): number => (Math.ceil((length + 2 * margin) / CELL) + 1) * CELL;
  return { width: fit(width), height: fit(height) };
}

/** Kept pixels of the board at one zoom. Panning slides it along, and only new ground needs painting. */
export class Picture {
  /** What a cell of it has lately cost to paint. */
  workPerCell = 8;
  private readonly grid: CellGrid;
  private painted = new Extent();

  /** Cameras here lead to device pixels. */
  constructor(
    readonly surface: Surface,
    readonly camera: Camera,
  ) {
    this.grid = new CellGrid(surface.width / CELL, surface.height / CELL);
  }

  /** The world rectangle that it has room for. */
  get reach(): Rect {
    return this.toWorld(padRect(toPixels(this.grid.window), -BLEED - 1));
  }

  /** Whether its pixels are just what `camera` would paint. */
  suits({ x, y, zoom }: Camera): boolean {
    const isWhole = (shift: number): boolean => Math.abs(shift - Math.round(shift)) < SAME_PHASE;
    return zoom === this.camera.zoom && isWhole(x - this.camera.x) && isWhole(y - this.camera.y);
  }

  /** Takes over another picture's record of what is painted. Copying the pixels is up to the caller. */
  adoptCells(other: Picture): void {
    this.grid.copyFrom(other.grid);
  }

  centreOn(world: Rect): void {
    const { x, y } = rectCentre(this.fromWorld(world));
    const { width, height } = this.grid.window;
    this.grid.slideTo(Math.round(x / CELL - width / 2), Math.round(y / CELL - height / 2));
  }

  invalidate(world: Rect): void {
    this.grid.makeStale(this.cellsTouchedBy(world));
  }

  /** Records that pixels were put there by other means. */
  assume(pixels: Rect, state: 'stale' | 'fresh'): void {
    this.grid.set(toCells(pixels), Cell[state]);
  }

  /** Whether all of the rectangle that it has room for is fresh. */
  isFinished(world: Rect): boolean {
    return !this.nextBlock(world, 1);
  }

  holdsFresh(world: Rect): boolean {
    return rectContains(this.reach, world) && this.isFinished(world);
  }

  nextBlock(world: Rect, maxCells: number): Block | undefined {
    const cells = this.grid.nextUnfinished(toCells(this.fromWorld(world)), Math.max(1, maxCells));
    if (!cells) return undefined;
    const pixels = toPixels(cells);
    const region = {
      ...pixels,
      x: wrap(pixels.x, this.surface.width),
      y: wrap(pixels.y, this.surface.height),
    };
    const { x, y, zoom } = this.camera;
    const camera = { x: x + (region.x - pixels.x), y: y + (region.y - pixels.y), zoom };
    return { cells, region, camera, worldRect: this.toWorld(padRect(pixels, BLEED)) };
  }

  /** `views` are all that was painted in the block, if it holds nothing else. */
  finish({ cells }: Block, views?: readonly ViewModel[]): void {
    const isSparse = views !== undefined && views.length < SPARSE_PER_CELL * cells.width * cells.height;
    this.grid.set(cells, Cell.fresh, isSparse);
    for (const view of isSparse ? views : []) {
      const inked = rectOverlap(cells, this.cellsTouchedBy(view.inkBounds));
      if (inked) this.grid.set(inked, Cell.fresh);
    }
    this.painted.addRect(this.toWorld(toPixels(cells)));
  }

  /** The part of the world that has been painted since this was last called. */
  takePainted(): Extent {
    const { painted } = this;
    this.painted = new Extent();
    return painted;
  }

  /** From its pixels to those of another camera. At the same zoom, pixels stay whole and so stay crisp. */
  matrixTo({ x, y, zoom }: Camera): Matrix {
    const ratio = zoom / this.camera.zoom;
    const snap = ratio === 1 ? Math.round : Number;
    return new Matrix(ratio, 0, 0, ratio, snap(x - this.camera.x * ratio), snap(y - this.camera.y * ratio));
  }

  /** Patches for whatever it can show of the gaps, which are in `camera`'s pixels, and the gaps that remain. */
  cover(gaps: readonly Rect[], camera: Camera): { patches: Patch[]; gaps: readonly Rect[] } {
    const matrix = this.matrixTo(camera);
    const inverse = matrix.clone().invert();
    const patches: Patch[] = [];
    const remaining = gaps.flatMap((gap) => {
      let left = [gap];
      for (const area of this.paintedAreas(transformRect(gap, inverse))) {
        const shown = rectOverlap(gap, roundEdges(transformRect(area, matrix)));
        if (!shown) continue;
        patches.push(this.patchOf(transformRect(shown, inverse), matrix));
        left = left.flatMap((rect) => subtractRect(rect, shown));
      }
      return left;
    });
    return { patches, gaps: remaining };
  }

  patchOf(area: Rect, matrix: Matrix): Patch {
    const inked = this.grid.inked(toCells(area)).flatMap((cells) => rectOverlap(toPixels(cells), area) ?? []);
    return { source: this.surface, area, matrix, inked };
  }

  /** Both in its own pixels. */
  paintedAreas(within: Rect): Rect[] {
    return this.grid.painted(toCells(within)).map(toPixels);
  }

  fromWorld(rect: Rect): Rect {
    return pixelRectOf(rect, this.camera);
  }

  private cellsTouchedBy(world: Rect): Rect {
    return toCells(padRect(this.fromWorld(world), BLEED));
  }

  private toWorld(pixels: Rect): Rect {
    return worldRectOf(pixels, this.camera);
  }
}

export function pixelRectOf(world: Rect, { x, y, zoom }: Camera): Rect {
  return {
    x: world.x * zoom + x,
    y: world.y * zoom + y,
    width: world.width * zoom,
    height: world.height * zoom,
  };
}

export function worldRectOf(pixels: Rect, { x, y, zoom }: Camera): Rect {
  return {
    x: (pixels.x - x) / zoom,
    y: (pixels.y - y) / zoom,
    width: pixels.width / zoom,
    height: pixels.height / zoom,
  };
}

function roundEdges({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(Math.round(x), Math.round(y), Math.round(x + width), Math.round(y + height));
}
