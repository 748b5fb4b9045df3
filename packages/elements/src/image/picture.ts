import type { Adjustment, Element, Resizing } from '@warpboard/editor';
import type { Drawing } from '@warpboard/renderer';
import { PictureShape } from './picture-shape';
import { pictureDefaults, type PictureProps } from './props';
import { mapWarp } from './warp';

/** The hooks that images and stickers share. */
export const picture = {
  draw(element: Element<PictureProps>): Drawing {
    const { asset, pixels, crop, blend } = element.props;
    return [{ kind: 'image', asset, pixels, crop, blend, grid: new PictureShape(element).grid }];
  },

  resize({ props: { stretch } }: Element<PictureProps>, { scaleX, scaleY }: Resizing): Partial<PictureProps> {
    return { stretch: { x: stretch.x * (scaleX || 1), y: stretch.y * (scaleY || 1) } };
  },

  /** Folds the stretch into the warp wherever that changes nothing. */
  fit({ props: { warp, tilt, stretch } }: Element<PictureProps>): Adjustment<PictureProps> {
    const isEven = Math.abs(stretch.x / stretch.y - 1) < 1e-9;
    if ((stretch.x === 1 && stretch.y === 1) || (!isEven && (tilt || warp?.mode === 'puppet'))) return {};
    return {
      props: {
        stretch: pictureDefaults.stretch,
        warp: warp && mapWarp(warp, ({ x, y }) => ({ x: x * stretch.x, y: y * stretch.y })),
        tilt: tilt?.distance ? { ...tilt, distance: tilt.distance * stretch.x } : tilt,
      },
    };
  },
};
