import { Matrix, rectOverlap, roundOut, transformRect, type Rect, type Size } from '@warpboard/editor-utils';
import type { Camera } from '../viewport';
import { wholeOf } from './easel';
import type { Painter, Patch } from './painter';

const MIN_COARSENED_RATIO = 1.5;
/** Scaling a kept picture costs half as much again as copying it, and leaves it soft in any case. */
const ZOOMING_SCALE = 0.75;

/** The painter's screen. Without a GPU, merely filling it can take more than a frame, so there it has fewer pixels while things move. */
export class Screen implements Size {
  /** In device pixels, whatever it has just now. */
  width = 0;
  height = 0;
  /** It has been resized, and all of it must be painted. */
  isBlank = false;
  private pixelRatio = 1;
  private scale = 1;

  constructor(private readonly painter: Painter) {}

  get isCoarse(): boolean {
    return this.scale < 1;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    Object.assign(this, { width, height, pixelRatio });
    this.rescale(1);
  }

  /** It stays as coarse as it has been until it is sharpened, since each change of size costs a frame. */
  hurry(isZooming: boolean): void {
    const dense = this.pixelRatio >= MIN_COARSENED_RATIO ? 1 / this.pixelRatio : 1;
    const scale = Math.min(dense, isZooming ? ZOOMING_SCALE : 1);
    if (this.painter.isSoftware && scale < this.scale) this.rescale(scale);
  }

  sharpen(): void {
    if (this.isCoarse) this.rescale(1);
  }

  /** These three go from device pixels to its own. */
  regionOf(region: Rect): Rect {
    return rectOverlap(
      roundOut(transformRect(region, new Matrix().scale(this.scale))),
      wholeOf(this.painter.screen),
    )!;
  }

  cameraOf({ x, y, zoom }: Camera): Camera {
    return { x: x * this.scale, y: y * this.scale, zoom: zoom * this.scale };
  }

  patchOf(patch: Patch): Patch {
    return { ...patch, matrix: patch.matrix.clone().scale(this.scale) };
  }

  private rescale(scale: number): void {
    this.scale = scale;
    this.isBlank = true;
    this.painter.resizeScreen(Math.ceil(this.width * scale), Math.ceil(this.height * scale));
  }
}
