import { padRect, type Matrix, type Polyline, type Rect } from '@warpboard/editor-utils';
import type { PackedColor } from '../color';
import type { Contour, ShapePrimitive } from '../drawing';
import { widestIn } from '../geometry/bounds';
import { contourOutline, outlineOf, stretchOf, type Outline } from '../geometry/outline';
import type { Ink } from '../stage/painter';
import { dashesOf } from './dashes';
import { hatchingOf } from './hatching';
import { DASHES, HATCH_WEIGHT, hatchGapOf, SKETCH, wobbleOf } from './patterns';
import { contourOf, sidesOf, type Side } from './side';
import { sketch } from './sketch';

/** Plain areas and strokes in one colour. Where they overlap, they are painted once. */
export interface Coat {
  readonly color: PackedColor;
  readonly areas: readonly Polyline[];
  readonly strokes: readonly Outline[];
  readonly radius: number;
}

/** Ink this many pixels beyond a region can still soften into it. */
const SOFT_EDGE = 2;

const sidesByContour = new WeakMap<object, readonly Side[]>();

/**
 * A shape with its dashes, hatching, wobble and branches worked out, bottom first and after `matrix`.
 * It is true within `region`, costs little beyond it, and any two regions agree.
 */
export function coatsOf(
  shape: ShapePrimitive,
  matrix: Matrix,
  ink: Ink,
  region: Rect,
  tolerance: number,
): Coat[] {
  const branches = (shape.kind === 'path' && shape.branches) || [];
  const widest = shape.kind === 'path' ? widestIn(shape) : 1;
  const gap = ink.hatch ? hatchGapOf(shape.strokeWidth) : 0;
  const within = padRect(region, 2 * ink.strokeRadius * widest + gap * stretchOf(matrix) + SOFT_EDGE);
  const outline = outlineOf(shape, matrix, tolerance, within);

  const coats: Coat[] = [];
  if (ink.fill !== 0 && outline.closed && ink.hatch) {
    const lines = hatchingOf(outline.points, ink.hatch, gap, shape.handDrawn ?? false, matrix, within);
    const radius = (gap * HATCH_WEIGHT * matrix.meanScale) / 2;
    coats.push({ color: ink.fill, areas: [], strokes: lines.map(open), radius });
  } else if (ink.fill !== 0 && outline.closed) {
    coats.push({ color: ink.fill, areas: [outline.points], strokes: [], radius: 0 });
  }
  if (ink.stroke === 0) return coats;

  const { dash, handDrawn } = ink;
  const traceWhole = (side: Side): Outline => open(side.trace(0, side.length, matrix, tolerance, within));
  const sides = dash || handDrawn ? sidesFor(shape, shape) : [];
  const strokes =
    sides.length === 0
      ? [outline]
      : dash
        ? sides
            .flatMap((side) => dashesOf(side, dash, shape.strokeWidth, matrix, tolerance, within))
            .map(open)
        : sides.map(traceWhole);
  const areas: Polyline[] = [];
  for (const branch of branches) {
    const plain = contourOutline(branch, matrix, tolerance, within);
    const sketched = handDrawn && !plain.closed ? sidesFor(branch, shape) : [];
    if (plain.closed) areas.push(plain.points);
    strokes.push(...(sketched.length > 0 ? sketched.map(traceWhole) : [plain]));
  }
  const weight = dash ? DASHES[dash].weight : handDrawn ? SKETCH.weight : 1;
  return [...coats, { color: ink.stroke, areas, strokes, radius: ink.strokeRadius * weight }];
}

const open = (points: Polyline): Outline => ({ points, closed: false });

/** The sides along which a shape, or a branch of it, is stroked. They do not depend on the view. */
function sidesFor(
  part: ShapePrimitive | Contour,
  { dash, handDrawn, strokeWidth }: ShapePrimitive,
): readonly Side[] {
  let sides = sidesByContour.get(part);
  if (sides) return sides;
  const clean = sidesOf('kind' in part ? contourOf(part) : part);
  // Dashes gone over twice would be a blur.
  const passes = dash ? [0] : [0, 1];
  sides = handDrawn ? passes.flatMap((pass) => sketch(clean, wobbleOf(strokeWidth), pass, !!dash)) : clean;
  sidesByContour.set(part, sides);
  return sides;
}
