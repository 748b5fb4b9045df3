import { UNIT_SQUARE, rectFromEdges, rectOverlap, type Rect, type Size } from '@warpboard/editor-utils';

/** With its border, a tile is 1024 pixels a side: any GPU takes it, and uploads it without a stall. */
const TILE = 1008;
/** Neighbouring tiles overlap by this much, so that filtering shows no seam. */
const BORDER = 8;
const THUMBNAIL = 256;

/** A part of a picture at one level. Level 0 is full size, and each next one is half the last. */
export interface Tile {
  readonly level: number;
  /** The size of the whole picture at this level. */
  readonly whole: Size;
  /** The pixels that it is there to show. */
  readonly own: Rect;
  /** The pixels that its bitmap holds. */
  readonly held: Rect;
}

export function coarsestLevel({ width, height }: Size): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / THUMBNAIL)));
}

/** The one tile of the coarsest level. */
export const thumbnailOf = (pixels: Size): Tile => tilesOf(pixels, coarsestLevel(pixels))[0]!;

export const isThumbnail = ({ whole }: Tile): boolean => Math.max(whole.width, whole.height) <= THUMBNAIL;

/** The coarsest level with at least one pixel per screen pixel. `scale` is screen pixels per full-size pixel. */
export function levelFor(pixels: Size, scale: number): number {
  return Math.min(coarsestLevel(pixels), Math.max(0, Math.floor(-Math.log2(scale) + 1e-6)));
}

/** The tiles that a part of the picture needs; the part is in fractions of its size. */
export function tilesOf(pixels: Size, level: number, part: Rect = UNIT_SQUARE): Tile[] {
  const width = Math.ceil(pixels.width / 2 ** level);
  const height = Math.ceil(pixels.height / 2 ** level);
  const whole = { x: 0, y: 0, width, height };
  const firstOf = (fraction: number, length: number): number =>
    Math.floor(Math.min(Math.max(0, fraction) * length, length - 1) / TILE) * TILE;
  const tiles: Tile[] = [];
  for (let y = firstOf(part.y, height); y <= firstOf(part.y + part.height, height); y += TILE) {
    for (let x = firstOf(part.x, width); x <= firstOf(part.x + part.width, width); x += TILE) {
      const own = rectOverlap(whole, { x, y, width: TILE, height: TILE })!;
      const held = rectOverlap(
        whole,
        rectFromEdges(x - BORDER, y - BORDER, x + TILE + BORDER, y + TILE + BORDER),
      )!;
      tiles.push({ level, whole, own, held });
    }
  }
  return tiles;
}

/** The tile of the next coarser level that shows all that this one does. */
export function parentOf(pixels: Size, { level, whole, own }: Tile): Tile {
  const centre = { x: (own.x + own.width / 2) / whole.width, y: (own.y + own.height / 2) / whole.height };
  return tilesOf(pixels, level + 1, { ...centre, width: 0, height: 0 })[0]!;
}

/** Tells a tile from the others of its picture. */
export const tileName = ({ whole, own }: Tile): string => `${whole.width}x${whole.height}/${own.x}/${own.y}`;

export const distinctTiles = (tiles: readonly Tile[]): Tile[] => [
  ...new Map(tiles.map((tile) => [tileName(tile), tile])).values(),
];
