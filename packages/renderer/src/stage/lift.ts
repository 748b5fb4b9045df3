import { Matrix, padRect, rectOverlap, transformRect, type Rect } from '@warpboard/editor-utils';
import type { Moving } from '../scene/moving';
import type { Camera } from '../viewport';
import { patchesFrom, type Easel } from './easel';
import type { Patch } from './painter';
import { worldRectOf, type Picture } from './picture';

export interface LiftOptions {
  /** The moving elements are the whole board, and leave nothing behind. */
  readonly isEverything: boolean;
  /** Where `current` may show something other than the committed board. */
  readonly footprint: readonly Rect[];
}

/**
 * Stands in for a draft too heavy to repaint in every frame: one picture of the moving elements
 * slides over another of the rest.
 */
export class Lift {
  /** Both pictures have been complete at least once. */
  isReady = false;
  private canShow = false;
  private readonly lifted: Picture;
  private readonly rest: Picture | undefined;

  constructor(
    private readonly easel: Easel,
    readonly moving: Moving,
    current: Picture,
    readonly options: LiftOptions,
  ) {
    const copy = easel.clone(current);
    for (const rect of options.footprint) copy.invalidate(rect);
    this.lifted = options.isEverything ? copy : easel.createPicture(current.camera);
    this.rest = options.isEverything ? undefined : copy;
    if (!moving.copies) this.rest?.invalidate(moving.inkBounds);
    for (const view of moving.strained) this.rest?.invalidate(view.inkBounds);
  }

  invalidate(world: Rect): void {
    this.lifted.invalidate(world);
    this.rest?.invalidate(world);
  }

  /** Paints what the camera will see. Returns whether that is finished. */
  update(matrix: Matrix, camera: Camera): boolean {
    const visible = worldRectOf(this.easel.screenRect, camera);
    const wanted = rectOverlap(transformRect(visible, matrix.clone().invert()), this.area);
    if (wanted && !this.lifted.holdsFresh(wanted)) {
      this.lifted.centreOn(wanted);
      if (!this.easel.fill(this.lifted, wanted, { layer: 'lifted', transparent: !!this.rest })) return false;
    }
    this.canShow = true;
    this.rest?.centreOn(visible);
    const isFinished = !this.rest || this.easel.fill(this.rest, visible, { layer: 'rest' });
    this.isReady ||= isFinished;
    return isFinished;
  }

  /** The likeness, unless there is too little of it yet. */
  patches(matrix: Matrix, camera: Camera): Patch[] | undefined {
    if (!this.canShow) return undefined;
    const own = this.lifted.camera;
    const toScreen = new Matrix()
      .translate(-own.x, -own.y)
      .scale(1 / own.zoom)
      .prepend(matrix)
      .scale(camera.zoom)
      .translate(camera.x, camera.y);
    if (own.zoom === camera.zoom && matrix.a === 1 && matrix.d === 1 && matrix.b === 0 && matrix.c === 0) {
      toScreen.set(1, 0, 0, 1, Math.round(toScreen.tx), Math.round(toScreen.ty));
    }
    const moved = this.lifted
      .paintedAreas(this.lifted.fromWorld(this.area))
      .map((area) => ({ ...this.lifted.patchOf(area, toScreen), blends: !!this.rest }));
    return [...patchesFrom([this.rest], this.easel.screenRect, camera), ...moved];
  }

  discard(): void {
    this.easel.discard(this.lifted);
    this.easel.discard(this.rest);
  }

  /** The moving elements with their soft edges. */
  private get area(): Rect {
    return padRect(this.moving.inkBounds, 2 / this.lifted.camera.zoom);
  }
}
