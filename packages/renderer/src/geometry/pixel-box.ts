import { norm, type Matrix, type Rect } from '@warpboard/editor-utils';

/** A rectangle in pixels about its centre. (axisX, axisY) is the unit vector along its width. */
export interface PixelBox {
  readonly x: number;
  readonly y: number;
  readonly axisX: number;
  readonly axisY: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Any skew is left out, and the area is kept. */
export function pixelBoxOf(
  { x, y, width, height }: Rect,
  { a, b, c, d, tx, ty }: Matrix,
  margin = 0,
): PixelBox {
  const scaleX = norm(a, b) || 1;
  const centreX = x + width / 2;
  const centreY = y + height / 2;
  return {
    x: a * centreX + c * centreY + tx,
    y: b * centreX + d * centreY + ty,
    axisX: a / scaleX,
    axisY: b / scaleX,
    halfWidth: (width * scaleX) / 2 + margin,
    halfHeight: (height * Math.abs(a * d - b * c)) / scaleX / 2 + margin,
  };
}

/** How many pixels the skew moves the box's bottom along its top. */
export function leanOf({ height }: Rect, { a, b, c, d }: Matrix): number {
  return (Math.abs(a * c + b * d) / (norm(a, b) || 1)) * height;
}
