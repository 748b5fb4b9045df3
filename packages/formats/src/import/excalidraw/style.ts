import { Matrix, rectCentre, rotationAbout, type Rect } from '@warpboard/editor-utils';
import { INK, NO_FILL } from '@warpboard/elements';
import type { Box } from '../bodies';
import { colorOf, entryOf, numberOf, type Loose } from '../loose';
import { FILL_STYLES, STROKE_STYLES } from './tables';

export const strokeOf = (element: Loose) => ({
  stroke: colorOf(element.strokeColor, INK),
  strokeWidth: Math.abs(numberOf(element.strokeWidth, 1)),
  dash: entryOf(STROKE_STYLES, element.strokeStyle) ?? 'solid',
  handDrawn: numberOf(element.roughness, 1) > 0,
});

export const fillOf = (element: Loose) => ({
  fill: colorOf(element.backgroundColor, NO_FILL),
  fillStyle: entryOf(FILL_STYLES, element.fillStyle) ?? 'solid',
});

/** `strokeSharpness` gave way to `roundness` at the end of 2022. */
export const isRound = (element: Loose): boolean =>
  element.roundness === undefined ? element.strokeSharpness === 'round' : element.roundness !== null;

/** From the space whose origin is the element's x and y. It turns about the middle of `box`. */
export function matrixOf(element: Loose, box: Rect): Matrix {
  const angle = numberOf(element.angle);
  return (angle ? rotationAbout(rectCentre(box), angle) : new Matrix()).translate(
    numberOf(element.x),
    numberOf(element.y),
  );
}

/** In early files, a shape that was dragged out up or left has a negative size. */
export function boxOf(element: Loose): Box {
  const [width, height] = [numberOf(element.width), numberOf(element.height)];
  const box = {
    x: Math.min(0, width),
    y: Math.min(0, height),
    width: Math.abs(width),
    height: Math.abs(height),
  };
  return {
    matrix: matrixOf(element, box).append(new Matrix().translate(box.x, box.y)),
    width: box.width,
    height: box.height,
  };
}
