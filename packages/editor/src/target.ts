import { Matrix, type Rect } from '@warpboard/editor-utils';
import { bodyOf, outlineOf, strokeRadius, type Outline, type ViewModel } from '@warpboard/renderer';

const CURVE_TOLERANCE = 0.1;

/** An element that a connector ends on, as seen from the connector's own space. */
export interface Target {
  readonly outline: Outline;
  readonly strokeRadius: number;
  /** Its bounds in its own space, and the matrix from there. */
  readonly box: Rect;
  readonly matrix: Matrix;
}

/** `seenFrom` is the connector's world matrix. A group's outline is the box round it. */
export function targetOf(view: ViewModel, seenFrom = Matrix.IDENTITY): Target {
  const matrix = seenFrom.clone().invert().append(view.world);
  const box = view.localBounds;
  const body = bodyOf(view.drawing) ?? { kind: 'box', ...box, strokeWidth: 0 };
  return {
    outline: outlineOf(body, matrix, CURVE_TOLERANCE),
    strokeRadius: strokeRadius(body, matrix),
    box,
    matrix,
  };
}
