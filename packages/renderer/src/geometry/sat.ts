import { rectCentre, type Matrix, type Rect } from '@warpboard/editor-utils';

/** Whether a transformed box meets a rectangle, by the separating axis theorem. Touching counts. */
export function boxMeetsRect(box: Rect, matrix: Matrix, rect: Rect): boolean {
  const boxCentre = matrix.apply(rectCentre(box));
  const { x, y } = rectCentre(rect);
  const { a, b, c, d } = matrix;

  const overlapsAlong = (axisX: number, axisY: number): boolean => {
    const gap = Math.abs((boxCentre.x - x) * axisX + (boxCentre.y - y) * axisY);
    const boxSpan =
      box.width * Math.abs(a * axisX + b * axisY) + box.height * Math.abs(c * axisX + d * axisY);
    return 2 * gap <= boxSpan + rect.width * Math.abs(axisX) + rect.height * Math.abs(axisY);
  };
  return overlapsAlong(1, 0) && overlapsAlong(0, 1) && overlapsAlong(-b, a) && overlapsAlong(-d, c);
}
