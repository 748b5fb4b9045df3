import { Matrix, type Rect, type Size } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';
import type { Layer, Preview } from '../scene/preview';
import type { ViewModel } from '../scene/view-model';
import type { Camera } from '../viewport';
import type { Budget } from './budget';
import { paintGrid } from './grid';
import type { Painter, Patch, Surface } from './painter';
import { Picture, pictureSize } from './picture';
import type { ViewPainter } from './view-painter';
import { isTiny } from './view-specks';

const MARGIN_PIXELS = 128;
/** The clock is read between blocks, so none may be large. An element weighs 1, and a speck far less. */
const MAX_BLOCK_WEIGHT = 6000;
const SPECK_WEIGHT = { measured: 0.05, unmeasured: 0.2 };
/** Nor may one bring many tiles of a photo to the GPU at once. */
const MAX_CELLS_WITH_IMAGES = 160;
const MAX_SPARE_SURFACES = 2;

export interface FillOptions {
  readonly layer?: Layer;
  readonly transparent?: boolean;
  /** Finish in this frame, whatever it costs. */
  readonly atOnce?: boolean;
}

/** Makes pictures, and paints their unfinished cells as far as the budget goes. */
export class Easel {
  background: PackedColor = 0;
  hasGrid = false;
  private spare: Surface[] = [];

  constructor(
    readonly painter: Painter,
    private readonly screenSize: Size,
    readonly budget: Budget,
    private readonly preview: Preview,
    private readonly views: ViewPainter,
  ) {}

  get screenRect(): Rect {
    return wholeOf(this.screenSize);
  }

  get pictureSize(): Size {
    return pictureSize(this.screenSize, MARGIN_PIXELS);
  }

  createPicture(camera: Camera): Picture {
    const { width, height } = this.pictureSize;
    return new Picture(this.spare.pop() ?? this.painter.createSurface(width, height), camera);
  }

  clone(picture: Picture): Picture {
    const copy = this.createPicture(picture.camera);
    copy.adoptCells(picture);
    const area = wholeOf(copy.surface);
    this.compose(copy.surface, area, [{ source: picture.surface, area, matrix: new Matrix() }]);
    return copy;
  }

  discard(picture: Picture | undefined): void {
    if (!picture) return;
    // It may be the source of a copy that has been asked for and not yet made.
    this.painter.flush();
    if (this.spare.length < MAX_SPARE_SURFACES) this.spare.push(picture.surface);
    else picture.surface.destroy();
  }

  destroySpares(): void {
    for (const surface of this.spare.splice(0)) surface.destroy();
  }

  /** Lays patches over the background. */
  compose(target: Surface, region: Rect, patches: readonly Patch[]): void {
    this.painter.begin(target, region, this.background);
    for (const patch of patches) this.painter.copy(patch);
  }

  private weightOf(views: readonly ViewModel[], zoom: number): number {
    if (!this.painter.drawDust) return views.length;
    let weight = 0;
    for (const view of views)
      weight += !isTiny(view, zoom)
        ? 1
        : view.speckColor < 0
          ? SPECK_WEIGHT.unmeasured
          : SPECK_WEIGHT.measured;
    return weight;
  }

  /** Returns whether the world rectangle is finished. */
  fill(picture: Picture, within: Rect, { layer = 'board', transparent, atOnce }: FillOptions = {}): boolean {
    let maxCells = Infinity;
    for (;;) {
      const allowed = atOnce ? Infinity : this.budget.left;
      const block = picture.nextBlock(within, Math.min(maxCells, allowed / picture.workPerCell));
      if (!block) return true;
      if (allowed <= 0) return false;

      const cellCount = block.cells.width * block.cells.height;
      const views = this.preview.collect(block.worldRect, layer);
      const maxWeight = atOnce ? Infinity : Math.min(2 * allowed, MAX_BLOCK_WEIGHT);
      const weight = views.length > maxWeight ? this.weightOf(views, block.camera.zoom) : 0;
      if (cellCount > 1 && weight > maxWeight) {
        picture.workPerCell = Math.max(
          1.1 * picture.workPerCell,
          (2 * allowed * weight) / (cellCount * maxWeight),
        );
        continue;
      }
      if (
        !atOnce &&
        cellCount > MAX_CELLS_WITH_IMAGES &&
        views.some((view) => !isTiny(view, block.camera.zoom) && view.drawing[0]?.kind === 'image')
      ) {
        maxCells = MAX_CELLS_WITH_IMAGES;
        continue;
      }

      const workBefore = this.painter.work;
      this.painter.begin(picture.surface, block.region, transparent ? 0 : this.background);
      if (this.hasGrid && !transparent)
        paintGrid(this.painter, block.camera, block.region, this.views.pixelRatio);
      this.views.paint(views, block.camera, block.region, !transparent);
      picture.finish(block, this.hasGrid && !transparent ? undefined : views);
      const work = this.painter.work - workBefore;
      this.budget.spend(work);
      picture.workPerCell = Math.max(work / cellCount, picture.workPerCell / 2, 0.1);
    }
  }
}

export const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** Patches that cover a region from the first picture, what it lacks from the second, and so on. */
export function patchesFrom(
  pictures: readonly (Picture | undefined)[],
  region: Rect,
  camera: Camera,
): Patch[] {
  const patches: Patch[] = [];
  let gaps: readonly Rect[] = [region];
  for (const picture of pictures) {
    const covered = picture?.cover(gaps, camera);
    patches.push(...(covered?.patches ?? []));
    gaps = covered?.gaps ?? gaps;
  }
  return patches;
}
