import {
  Matrix,
  norm,
  orientation,
  rectAround,
  rectCentre,
  subtract,
  type Point,
  type Quad,
  type Rect,
} from '@warpboard/editor-utils';

/** The parts of M = Translate(centre) x Rotate x SkewX x Scale x Translate(-width / 2, -height / 2). */
export interface Decomposition {
  readonly centre: Point;
  /** The centre less half the size. */
  readonly position: Point;
  readonly rotation: number;
  readonly skew: number;
  /** Any mirroring makes x negative. */
  readonly scale: Point;
}

/** x and y are the top-left corner before the rotation about the centre. */
export interface OrientedBounds extends Rect {
  readonly rotation: number;
}

/** Rounding leaves traces that would otherwise show as a skew, or pile up over many edits. */
const tidy = (value: number, ideal: number): number => (Math.abs(value - ideal) < 1e-12 ? ideal : value);

export function decomposeLocalTransform(matrix: Matrix, width: number, height: number): Decomposition {
  const { a, b, c, d } = matrix;
  const side = matrix.determinant < 0 ? -1 : 1;
  const lengthX = norm(a, b);
  const rotation = lengthX > 0 ? Math.atan2(side * b + 0, side * a) : Math.atan2(0 - c, d);
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  const scaleY = d * cos - c * sin;
  const skew = tidy(scaleY, 0) === 0 ? 0 : Math.atan((c * cos + d * sin) / scaleY);
  const centre = matrix.apply({ x: width / 2, y: height / 2 });
  return {
    centre,
    position: { x: centre.x - width / 2, y: centre.y - height / 2 },
    rotation: tidy(rotation, 0),
    skew: tidy(skew, 0),
    scale: { x: side * tidy(lengthX, 1), y: tidy(scaleY, 1) },
  };
}

export function composeLocalTransform(
  { centre, rotation, skew, scale }: Omit<Decomposition, 'position'>,
  width: number,
  height: number,
): Matrix {
  const shear = Math.tan(skew) * scale.y;
  const matrix = new Matrix(scale.x, 0, shear, scale.y).rotate(rotation);
  const middle = matrix.apply({ x: width / 2, y: height / 2 });
  return matrix.translate(centre.x - middle.x, centre.y - middle.y);
}

/** The tightest box round the corners that lies along their top edge. */
export function decomposeOrientedBounds(corners: Quad): OrientedBounds {
  const [origin, topRight, , bottomLeft] = corners;
  const across = subtract(topRight, origin);
  const down = subtract(bottomLeft, origin);
  const side = orientation(origin, topRight, bottomLeft) || 1;
  const rotation =
    across.x || across.y ? Math.atan2(side * across.y + 0, side * across.x) : Math.atan2(0 - down.x, down.y);
  const frame = new Matrix().rotate(rotation).translate(origin.x, origin.y);
  const box = rectAround(corners.map((corner) => frame.applyInverse(corner)));
  const centre = frame.apply(rectCentre(box));
  return { ...box, x: centre.x - box.width / 2, y: centre.y - box.height / 2, rotation };
}
