import { Matrix } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';
import type { PixelBox } from '../geometry/pixel-box';
import { Flag } from '../scene/flags';
import { UNMEASURED, type ViewModel } from '../scene/view-model';
import { paintTextAsBars } from '../text/bars';
import { darkened } from './darkened';
import { inkOf, type SpeckPainter } from './painter';
import { paintShapeAsSpeck, SPECK_SIZE } from './specks';

/** Specks are measured at the zoom at which an element is this large. */
const MEASURING_PIXELS = 2;
/** The colour of an element that is no speck at any size, as a picture is not. */
const NEVER = -2;

const sizeOf = (view: ViewModel): number =>
  Math.max(view.maxX - view.minX, view.maxY - view.minY) + 2 * view.reach;

/** Whether it is so small on screen that it can be painted as one upright speck. */
export const isTiny = (view: ViewModel, zoom: number): boolean => sizeOf(view) * zoom <= SPECK_SIZE;

/** Sums up the ink of whole elements, and keeps that on their view-models. */
export class SpeckMeasurer implements SpeckPainter {
  private readonly matrix = new Matrix();
  private readonly sums = new Float64Array(4);

  /** Sees to it that `speckColor` and `inkArea` are current. Returns whether the element can be a speck. */
  measure(view: ViewModel, isDark: boolean): boolean {
    if (view.speckColor === UNMEASURED || isDark !== ((view.flags & Flag.dark) !== 0)) {
      view.flags = isDark ? view.flags | Flag.dark : view.flags & ~Flag.dark;
      try {
        view.speckColor = this.sumUp(view, isDark);
      } catch {
        // Painting it in full will report the fault.
        view.speckColor = NEVER;
      }
    }
    return view.speckColor !== NEVER;
  }

  drawSpeck(_box: PixelBox, color: PackedColor, inkArea: number): void {
    const { sums } = this;
    sums[0]! += (color & 255) * inkArea;
    sums[1]! += ((color >> 8) & 255) * inkArea;
    sums[2]! += ((color >> 16) & 255) * inkArea;
    sums[3]! += inkArea;
  }

  private sumUp(view: ViewModel, isDark: boolean): number {
    const { sums } = this;
    const zoom = MEASURING_PIXELS / (sizeOf(view) || 1);
    const matrix = this.matrix.load(view.transform).scale(zoom);
    sums[0] = sums[1] = sums[2] = sums[3] = 0;
    for (const drawn of view.drawing) {
      const primitive = isDark ? darkened(drawn) : drawn;
      if (primitive.kind === 'image') return NEVER;
      const isSpeck =
        primitive.kind === 'text'
          ? paintTextAsBars(this, primitive, matrix, 1)
          : paintShapeAsSpeck(this, primitive, matrix, inkOf(primitive, matrix, 1));
      if (!isSpeck) return NEVER;
    }
    const total = sums[3]!;
    view.inkArea = total / (zoom * zoom);
    return total > 0
      ? Math.round(sums[0]! / total) |
          (Math.round(sums[1]! / total) << 8) |
          (Math.round(sums[2]! / total) << 16)
      : 0;
  }
}
