import type { Rect } from '@warpboard/editor-utils';
import type { Camera } from '../viewport';
import type { Painter } from './painter';

const UNIT = 20;
const MIN_STEP_PIXELS = 16;
const DOT = { pixels: 1.5, color: 0x909090, strength: 0.6 };

/** The world distance between the grid's dots. It doubles and halves with the zoom. */
export const gridStep = (zoom: number): number =>
  UNIT * 2 ** Math.ceil(Math.log2(MIN_STEP_PIXELS / (UNIT * zoom)));

/** The camera and the region are in device pixels. */
export function paintGrid(painter: Painter, camera: Camera, region: Rect, pixelRatio: number): void {
  const step = gridStep(camera.zoom / pixelRatio) * camera.zoom;
  const half = (DOT.pixels * pixelRatio) / 2;
  const first = (edge: number, origin: number): number =>
    origin + Math.ceil((edge - half - 1 - origin) / step) * step;
  for (let y = first(region.y, camera.y); y < region.y + region.height + half + 1; y += step) {
    for (let x = first(region.x, camera.x); x < region.x + region.width + half + 1; x += step) {
      const dot = { x, y, axisX: 1, axisY: 0, halfWidth: half, halfHeight: half };
      painter.drawSpeck(dot, DOT.color, 4 * half * half * DOT.strength);
    }
  }
}
