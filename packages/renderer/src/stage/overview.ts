import { rectCentre, rectContains, type Rect } from '@warpboard/editor-utils';
import { cameraShowing } from '../viewport';
import { patchesFrom, wholeOf, type Easel } from './easel';
import type { Picture } from './picture';

/** A small board needs no more detail than this, and each edit would repaint it. */
const MAX_ZOOM = 0.5;
const MAX_ZOOM_DRIFT = 2.5;

/** A picture of the whole board, so that ground not yet painted is never blank. */
export class Overview {
  picture: Picture | undefined;

  constructor(private readonly easel: Easel) {}

  /** Returns whether it is up to date. `current` may already show everything, and is then just copied. */
  update(bounds: Rect | undefined, current: Picture): boolean {
    if (!bounds) {
      this.discard();
      return true;
    }
    const { width, height } = this.easel.screenRect;
    const zoom = Math.min(MAX_ZOOM, width / bounds.width, height / bounds.height);
    const isNear = ({ camera }: Picture): boolean =>
      Math.abs(Math.log(camera.zoom / zoom)) < Math.log(MAX_ZOOM_DRIFT);
    if (this.picture && !(isNear(this.picture) && rectContains(this.picture.reach, bounds))) this.discard();

    const picture = (this.picture ??= this.easel.createPicture(
      cameraShowing(rectCentre(bounds), rectCentre({ x: 0, y: 0, ...this.easel.pictureSize }), zoom),
    ));
    const all = wholeOf(picture.surface);
    if (
      !picture.isFinished(bounds) &&
      isNear(current) &&
      current.holdsFresh(current.reach) &&
      current.holdsFresh(bounds)
    ) {
      this.easel.compose(picture.surface, all, patchesFrom([current], all, picture.camera));
      picture.assume(all, 'fresh');
    }
    return this.easel.fill(picture, picture.reach);
  }

  discard(): void {
    this.easel.discard(this.picture);
    this.picture = undefined;
  }
}
