import type { ElementRecord } from '@warpboard/document';
import type { ElementTypes } from '@warpboard/editor';
import {
  angle,
  distance,
  fromFlat,
  lerp,
  Matrix,
  rectAround,
  spanInCapsule,
  subtract,
  toFlat,
  type Capsule,
  type Point,
} from '@warpboard/editor-utils';
import {
  bodyOf,
  outlineOf,
  strokeRadius,
  type Drawing,
  type PathPrimitive,
  type ViewModel,
} from '@warpboard/renderer';
import { CURVE_PIXELS } from './erasure';

/** A cut leaves no piece shorter than this on screen. */
const CRUMB_PIXELS = 1;
/** An end that an earlier cut left just at the eraser's edge is not cut again. */
const GRAZE_PIXELS = 1e-6;

/** A curve that has been made straight lines turns by more than this, in radians, only at its corners. */
const CORNER_TURN = 0.5;
const PIN_TOLERANCES = 5;

interface FreehandProps {
  readonly points: readonly number[];
  readonly pressures?: readonly number[];
}

/** A point of the stroke in its element's space. */
interface Knot extends Point {
  readonly world: Point;
  readonly pressure: number;
  /** Half the ink's width, in the world. */
  readonly radius: number;
}

type Piece = readonly Knot[];

/** What is left of a freehand stroke as an eraser works on it. */
export class CutStroke {
  readonly record: ElementRecord;
  private pieces: Piece[];
  private readonly hasPressures: boolean;

  /** `pixel` is in world units. */
  constructor(
    private readonly types: ElementTypes,
    view: ViewModel,
    private readonly pixel: number,
  ) {
    const { world } = view;
    this.record = view.record;
    const { points, pressures = [] } = types.elementOf<FreehandProps>(view.record).props;
    const body = bodyOf(view.drawing) as PathPrimitive;
    const path = { ...body, points: points.length > 0 ? points : body.points };
    this.hasPressures = pressures.length > 0;
    // The curve is cut, not the straight lines between its points, so that what is left keeps its form.
    const tolerance = (CURVE_PIXELS * Math.min(1, pixel)) / world.meanScale;
    const curve = outlineOf(path, Matrix.IDENTITY, tolerance);
    const pressed = this.hasPressures
      ? outlineOf({ ...path, widths: pressures }, Matrix.IDENTITY, tolerance)
      : undefined;
    const radius = strokeRadius(body, world);
    const knots = fromFlat(curve.points).map((point, i) => ({
      ...point,
      world: world.apply(point),
      pressure: pressed?.widths?.[i] ?? 0.5,
      radius: radius * (curve.widths?.[i] ?? 1),
    }));
    this.pieces = [withCornersPinned(knots, PIN_TOLERANCES * tolerance)];
  }

  get isGone(): boolean {
    return this.pieces.length === 0;
  }

  /** All the pieces, in the space of the stroke that they came from. */
  get drawing(): Drawing {
    return this.pieces.flatMap((piece) => this.types.draw(this.recordOf(piece, { x: 0, y: 0 })));
  }

  /** Each piece in a box of its own, still with the id and order of the stroke. */
  get records(): ElementRecord[] {
    return this.pieces.map((piece) => {
      const { x, y, width, height } = rectAround(piece);
      const matrix = Matrix.from(this.record.localTransform).append(new Matrix(1, 0, 0, 1, x, y));
      return { ...this.recordOf(piece, { x, y }), width, height, localTransform: matrix.toArray() };
    });
  }

  /** Leaves the ink ending at the capsule's edge. Returns whether any was taken. */
  cut(capsule: Capsule): boolean {
    const before = this.pieces;
    const inner = { ...capsule, radius: capsule.radius - GRAZE_PIXELS * this.pixel };
    this.pieces = before.flatMap((piece) => {
      if (!isTouched(piece, inner)) return [piece];
      return partsOutside(piece, capsule).filter((part) => !this.isCrumb(part));
    });
    return this.pieces.length !== before.length || this.pieces.some((piece, i) => piece !== before[i]);
  }

  private isCrumb(piece: Piece): boolean {
    const [first] = piece;
    return piece.every(({ world }) => distance(world, first!.world) < CRUMB_PIXELS * this.pixel);
  }

  private recordOf(piece: Piece, origin: Point): ElementRecord {
    const points = toFlat(piece.map((knot) => subtract(knot, origin)));
    const pressures = this.hasPressures && piece.map(({ pressure }) => Math.round(pressure * 1000) / 1000);
    return this.types.withProps(this.record, pressures ? { points, pressures } : { points });
  }
}

/** Pieces are smoothed anew. A knot close by on either side keeps a corner from being rounded off. */
function withCornersPinned(knots: Piece, gap: number): Piece {
  return knots.flatMap((knot, i) => {
    const [before, after] = [knots[i - 1], knots[i + 1]];
    if (!before || !after || Math.abs(angle(subtract(knot, before), subtract(after, knot))) < CORNER_TURN)
      return [knot];
    const pinToward = (other: Knot): Knot[] => {
      const share = gap / distance(knot, other);
      return share < 1 / 3 ? [knotBetween(knot, other, share)] : [];
    };
    return [...pinToward(before), knot, ...pinToward(after)];
  });
}

const spanBetween = (a: Knot, b: Knot, capsule: Capsule) =>
  spanInCapsule(a.world, b.world, capsule, Math.max(a.radius, b.radius));

const isTouched = (piece: Piece, capsule: Capsule): boolean =>
  piece.some((knot, i) => spanBetween(knot, piece[i + 1] ?? knot, capsule));

function partsOutside(piece: Piece, capsule: Capsule): Piece[] {
  const parts: Knot[][] = [[piece[0]!]];
  for (let i = 1; i < piece.length; i++) {
    const [a, b] = [piece[i - 1]!, piece[i]!];
    const span = spanBetween(a, b, capsule);
    if (span) {
      if (span[0] > 0) parts.at(-1)!.push(knotBetween(a, b, span[0]));
      parts.push(span[1] < 1 ? [knotBetween(a, b, span[1])] : []);
    }
    parts.at(-1)!.push(b);
  }
  return parts;
}

const knotBetween = (a: Knot, b: Knot, t: number): Knot => ({
  ...lerp(a, b, t),
  world: lerp(a.world, b.world, t),
  pressure: a.pressure + (b.pressure - a.pressure) * t,
  radius: a.radius + (b.radius - a.radius) * t,
});
