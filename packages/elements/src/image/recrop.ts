import type { Element } from '@warpboard/editor';
import {
  isUsableInPerspective,
  perspective,
  rectCorners,
  subtract,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { MIDDLE, PictureShape } from './picture-shape';
import type { PictureProps } from './props';
import { cornersOf, mapWarp, warpOfPart } from './warp';

export interface Recropped extends Element<Pick<PictureProps, 'crop' | 'warp' | 'tilt'>> {
  /** Where the new box's top-left lies in the old one's space. */
  readonly origin: Point;
}

/**
 * The element with another crop, and every place of the picture showing just where it did.
 * Gives nothing where the crop would reach towards the horizon of a perspective.
 */
export function recrop(element: Element<PictureProps>, crop: Rect): Recropped | undefined {
  const shape = new PictureShape(element);
  const { warp, tilt, crop: old } = element.props;
  const part = {
    x: (crop.x - old.x) / old.width,
    y: (crop.y - old.y) / old.height,
    width: crop.width / old.width,
    height: crop.height / old.height,
  };
  const base = shape.warp.mode === 'puppet' ? shape.warp.base : shape.warp;
  const plane = warp && base.mode === 'perspective' ? perspective(base.corners) : undefined;
  if (plane && !rectCorners(part).every(({ x, y }) => plane.depth(x, y) > 0)) return undefined;
  if (plane && !isUsableInPerspective(cornersOf(plane.at, part))) return undefined;

  const shift = { x: part.x * shape.size.width, y: part.y * shape.size.height };
  const pivot = subtract(tilt?.pivot ?? MIDDLE, part);
  return {
    origin: { x: part.x * element.width, y: part.y * element.height },
    width: part.width * element.width,
    height: part.height * element.height,
    props: {
      crop,
      warp: warp && mapWarp(warpOfPart(warp, part), (point) => subtract(point, shift)),
      tilt: tilt && { ...tilt, pivot: { x: pivot.x / part.width, y: pivot.y / part.height } },
    },
  };
}
