import { add, multiply, type Point, polar } from '@warpboard/editor-utils';

/** A square of the picture, in pixels, turned clockwise about its centre by `roll`. */
export interface Crop {
  readonly centre: Point;
  readonly size: number;
  readonly roll: number;
}

/** Where a point given in fractions of the crop lies in the picture. */
export function pointInCrop({ centre, size, roll }: Crop, { x, y }: Point): Point {
  const across = polar(roll, size);
  const down = { x: -across.y, y: across.x };
  return add(centre, add(multiply(across, x - 0.5), multiply(down, y - 0.5)));
}
