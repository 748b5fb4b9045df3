import type { Point, Rect, Size } from '@warpboard/editor-utils';

/** The share of the view that new pictures may fill. */
const VIEW_SHARE = 0.7;
const GAP_SHARE = 0.06;

/** Boxes for pictures in a grid about `centre`. None is enlarged, and together they fit in `view`. */
export function arrange(pictures: readonly Size[], centre: Point, view: Size): Rect[] {
  const columns = Math.ceil(Math.sqrt(pictures.length));
  const rows = Math.ceil(pictures.length / columns);
  const room = { width: (view.width * VIEW_SHARE) / columns, height: (view.height * VIEW_SHARE) / rows };
  const sizes = pictures.map(({ width, height }) => {
    const scale = Math.min(1, room.width / width, room.height / height);
    return { width: width * scale, height: height * scale };
  });
  const widest = Math.max(...sizes.map(({ width }) => width));
  const tallest = Math.max(...sizes.map(({ height }) => height));
  const gap = GAP_SHARE * Math.max(widest, tallest);
  return sizes.map(({ width, height }, i) => ({
    x: centre.x + ((i % columns) - (columns - 1) / 2) * (widest + gap) - width / 2,
    y: centre.y + (Math.floor(i / columns) - (rows - 1) / 2) * (tallest + gap) - height / 2,
    width,
    height,
  }));
}
