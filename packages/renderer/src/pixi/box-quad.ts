import { withAlpha, type PackedColor } from '../color';
import type { PixelBox } from '../geometry/pixel-box';
import type { Ink } from '../stage/painter';
import { createCorners, Kind, setCorner, type Batch } from './batch';

const quad = createCorners(4);

/** One quad, from which the shader works out fill, stroke and soft edge. */
export function addBox(batch: Batch, kind: number, box: PixelBox, ink: Ink): void {
  batch.style(kind, box.halfWidth, ink.fill, ink.stroke, ink.strokeRadius);
  addQuad(batch, box, box.halfWidth, box.halfHeight, ink.strokeRadius + 0.5, ink.opacity);
}

export function addSpeck(batch: Batch, box: PixelBox, color: PackedColor, inkArea: number): void {
  const halfWidth = Math.max(0.5, box.halfWidth);
  const halfHeight = Math.max(0.5, box.halfHeight);
  batch.style(Kind.speck, halfWidth, withAlpha(color, 1));
  addQuad(batch, box, halfWidth, halfHeight, 0.5, Math.min(1, inkArea / (4 * halfWidth * halfHeight)));
}

function addQuad(
  batch: Batch,
  { x, y, axisX, axisY }: PixelBox,
  halfWidth: number,
  halfHeight: number,
  margin: number,
  opacity: number,
): void {
  for (let corner = 0; corner < 4; corner++) {
    const across = corner === 1 || corner === 2 ? halfWidth + margin : -halfWidth - margin;
    const down = corner < 2 ? -halfHeight - margin : halfHeight + margin;
    const cornerX = x + across * axisX - down * axisY;
    const cornerY = y + across * axisY + down * axisX;
    setCorner(quad, corner, cornerX, cornerY, across, down, halfHeight, opacity);
  }
  batch.polygon(quad);
}
