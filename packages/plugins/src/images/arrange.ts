import type { Point, Rect, Size } from '@warpboard/editor-utils';

/** The share of the view that new pictures may fill. */
const VIEW_SHARE = 0.7;
const GAP_SHARE = 0.06;

function gridFor(count: number): { columns: number; rows: number } {
  const columns = Math.ceil(Math.sqrt(count));
  return { columns, rows: Math.ceil(count / columns) };
}

/** The most that each of so many pictures may take of the view. */
export function roomFor(count: number, view: Size): Size {
  const { columns, rows } = gridFor(count);
  return { width: (view.width * VIEW_SHARE) / columns, height: (view.height * VIEW_SHARE) / rows };
}

export const scaleToFit = ({ width, height }: Size, room: Size): number =>
  Math.min(1, room.width / width, room.height / height);

/** Boxes for pictures in a grid about `centre`. None is enlarged, and together they fit in `view`. */
export function arrange(pictures: readonly Size[], centre: Point, view: Size): Rect[] {
  const { columns, rows } = gridFor(pictures.length);
  const room = roomFor(pictures.length, view);
  const sizes = pictures.map((size) => {
    const scale = scaleToFit(size, room);
    return { width: size.width * scale, height: size.height * scale };
  });
  const widest = Math.max(...sizes.map(({ width }) => width));
  const tallest = Math.max(...sizes.map(({ height }) => height));
  const gap = GAP_SHARE * Math.min(widest, tallest);
  return sizes.map(({ width, height }, i) => ({
    x: centre.x + ((i % columns) - (columns - 1) / 2) * (widest + gap) - width / 2,
    y: centre.y + (Math.floor(i / columns) - (rows - 1) / 2) * (tallest + gap) - height / 2,
    width,
    height,
  }));
}
