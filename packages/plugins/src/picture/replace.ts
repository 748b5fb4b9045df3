import type { ElementRecord } from '@warpboard/document';
import { placedAt, type Editor } from '@warpboard/editor';
import { UNIT_SQUARE, Matrix, type Size } from '@warpboard/editor-utils';
import type { ImageProps } from '@warpboard/elements';
import type { ViewModel } from '@warpboard/renderer';

/**
 * The image with another picture in it. A flat one keeps its width and centre, and shows all of the
 * new picture. A warped or tilted one keeps its whole shape, and is filled with the picture's middle.
 */
export function withPicture(
  { types }: Editor,
  view: ViewModel,
  picture: Pick<ImageProps, 'asset' | 'pixels' | 'faces'>,
): ElementRecord {
  const { width, height, props } = types.elementOf<ImageProps>(view.record);
  const changes = { ...picture, alt: undefined };
  if (props.warp || props.tilt)
    return types.withProps(view.record, { ...changes, crop: cropToFill({ width, height }, picture.pixels) });
  const fitted = (width * picture.pixels.height) / picture.pixels.width;
  const world = view.world.append(new Matrix().translate(0, (height - fitted) / 2));
  return types.withProps(placedAt({ ...view.record, height: fitted }, world, view.parent?.world), {
    ...changes,
    crop: UNIT_SQUARE,
  });
}

function cropToFill(box: Size, pixels: Size): ImageProps['crop'] {
  const excess = (pixels.width * box.height) / (pixels.height * box.width) || 1;
  const [width, height] = [Math.min(1, 1 / excess), Math.min(1, excess)];
  return { x: (1 - width) / 2, y: (1 - height) / 2, width, height };
}
