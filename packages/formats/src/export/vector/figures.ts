import { Extent, type Matrix, type Polyline, type Rect } from '@warpboard/editor-utils';
import { controlsOf, Tracer, type Contour, type ShapePrimitive } from '@warpboard/renderer';
import {
  addPrimitive,
  coatsOf,
  inkOf,
  isPlain,
  traceCoat,
  traceLine,
  type Ink,
  type PackedColor,
} from '@warpboard/renderer/exporting';
import type { PathData } from './path-data';

const CURVE_TOLERANCE = 0.05;
const PATTERNS = { zoom: 8, pixels: 40_000 };
const UNIT_CIRCLE = new Tracer().arc({ x: 0.5, y: 0.5 }, 0.5, 0.5, 0, 2 * Math.PI).close();

/** A path on the page, filled by the non-zero rule and then stroked with round ends and joins. 0 is no colour. */
export interface Figure {
  readonly data: string;
  readonly fill: PackedColor;
  readonly stroke: PackedColor;
  readonly strokeWidth: number;
}

function traceContour(path: PathData, contour: Contour, matrix: Matrix): void {
  const points = matrix.applyToFlat<number[]>(contour.points, []);
  const ownControls = controlsOf(contour);
  if (ownControls) {
    const controls = matrix.applyToFlat<number[]>(ownControls, []);
    path.moveTo(points[0]!, points[1]!);
    for (let at = 0; at < controls.length; at += 4) {
      const to = (at / 2 + 2) % points.length;
      path.curveTo(
        controls[at]!,
        controls[at + 1]!,
        controls[at + 2]!,
        controls[at + 3]!,
        points[to]!,
        points[to + 1]!,
      );
    }
  } else traceLine(path, points, false);
  if (contour.closed) path.closePath();
}

export function polygonData(path: PathData, polygon: Polyline, matrix: Matrix): string {
  traceContour(path, { points: polygon, closed: true }, matrix);
  return path.take();
}

/** A vector file will be enlarged, so it keeps finer patterns than the screen. A vast shape has only so many of them. */
export function vectorInkOf(shape: ShapePrimitive, matrix: Matrix, opacity: number): Ink {
  if (isPlain(shape)) return inkOf(shape, matrix, opacity);
  const { width, height } = addPrimitive(new Extent(), shape, matrix).toRect();
  const zoom = Math.min(PATTERNS.zoom, PATTERNS.pixels / Math.max(width, height));
  const ink = inkOf(shape, matrix.clone().scale(zoom), opacity);
  return { ...ink, strokeRadius: ink.strokeRadius / zoom };
}

const isEven = ({ widths, points }: Contour): boolean => !widths && points.length > 2;

/** A shape as it is painted on screen. A plain one keeps its curves; patterns and pressure are worked out. */
export function figuresOf(
  path: PathData,
  shape: ShapePrimitive,
  matrix: Matrix,
  ink: Ink,
  page: Rect,
): Figure[] {
  if (ink.fill === 0 && ink.stroke === 0) return [];
  const branches = (shape.kind === 'path' && shape.branches) || [];
  const isSimple =
    shape.kind !== 'path' ||
    (isEven(shape) && branches.every((branch) => !shape.closed && !branch.closed && isEven(branch)));
  if (!isPlain(ink) || !isSimple) {
    return coatsOf(shape, matrix, ink, page, CURVE_TOLERANCE)
      .map((coat) => {
        const [fill, stroke] = traceCoat(path, coat) === 'fill' ? [coat.color, 0] : [0, coat.color];
        return { data: path.take(), fill, stroke, strokeWidth: 2 * coat.radius };
      })
      .filter(({ data }) => data);
  }
  if (shape.kind === 'path') for (const contour of [shape, ...branches]) traceContour(path, contour, matrix);
  else {
    const unit = { a: shape.width, b: 0, c: 0, d: shape.height, tx: shape.x, ty: shape.y };
    const contour =
      shape.kind === 'ellipse' ? UNIT_CIRCLE : { points: [0, 0, 1, 0, 1, 1, 0, 1], closed: true };
    traceContour(path, contour, matrix.clone().append(unit));
  }
  const fill = shape.kind !== 'path' || shape.closed ? ink.fill : 0;
  return [{ data: path.take(), fill, stroke: ink.stroke, strokeWidth: 2 * ink.strokeRadius }];
}
