import type { ElementRecord, Id } from '@warpboard/document';
import {
  Extent,
  Matrix,
  rectFromEdges,
  type Edges,
  type Rect,
  type Transform,
} from '@warpboard/editor-utils';
import type { Drawing } from '../drawing';
import { addDrawing, addPrimitive, inkReach } from '../geometry/bounds';
import { Family } from './family';
import { Flag } from './flags';
import { NumberPages } from './number-pages';

const NOTHING: Drawing = [];
const NO_CHILDREN: readonly ViewModel[] = [];
const FADED_OPACITY = 0.2;
export const UNMEASURED = -1;
const NUMBERS_PER_VIEW = 6;
const passingPages = new NumberPages(NUMBERS_PER_VIEW);
export const createPages = (): NumberPages => new NumberPages(NUMBERS_PER_VIEW);
const scratchExtent = new Extent();
const scratchMatrix = new Matrix();

/** All that is derived from one record. Only the Scene writes to it; its edges are the world AABB of its drawing. */
export class ViewModel implements Edges {
  parent: ViewModel | undefined;
  /** From the element's own space to the world. */
  transform: Transform;
  drawing = NOTHING;
  /** Its place in the stacking order of the whole board. */
  rank = 0;
  /** Its place in the spatial index. */
  slot = -1;
  flags = 0;
  /** For a passing copy: the world matrix that made it from its original. */
  move: Matrix | undefined;
  private family: Family | undefined;
  /** The mean colour of its ink, once that has been measured. */
  speckColor = UNMEASURED;
  private readonly numbers: Float64Array;
  private readonly at: number;

  constructor(
    public record: ElementRecord,
    pages = passingPages,
  ) {
    this.transform = record.localTransform;
    this.at = pages.take();
    this.numbers = pages.current;
    this.setEdges(Infinity, Infinity, -Infinity, -Infinity);
  }

  get minX(): number {
    return this.numbers[this.at]!;
  }

  get minY(): number {
    return this.numbers[this.at + 1]!;
  }

  get maxX(): number {
    return this.numbers[this.at + 2]!;
  }

  get maxY(): number {
    return this.numbers[this.at + 3]!;
  }

  /** How far ink reaches beyond the edges. */
  get reach(): number {
    return this.numbers[this.at + 4]!;
  }

  /** How much ink it has, in square world units. It is measured along with `speckColor`. */
  get inkArea(): number {
    return this.numbers[this.at + 5]!;
  }

  set inkArea(area: number) {
    this.numbers[this.at + 5] = area;
  }

  get id(): Id {
    return this.record.id;
  }

  /** A fresh matrix, free to change. */
  get world(): Matrix {
    return Matrix.from(this.transform);
  }

  /** To its parent's space. A follower's record only says where it last stood by itself. */
  get local(): Matrix {
    if (!(this.flags & Flag.follows)) return Matrix.from(this.record.localTransform);
    return this.parent ? this.parent.world.invert().append(this.world) : this.world;
  }

  get opacity(): number {
    const fade = this.flags & Flag.faded ? FADED_OPACITY : 1;
    return fade * (this.record.opacity ?? 1) * (this.parent?.opacity ?? 1);
  }

  get hidden(): boolean {
    return this.record.hidden === true || this.parent?.hidden === true;
  }

  get locked(): boolean {
    return this.record.locked === true || this.parent?.locked === true;
  }

  get hasInk(): boolean {
    return this.minX <= this.maxX;
  }

  /** Bottom first. */
  get children(): readonly ViewModel[] {
    return this.family?.sorted ?? NO_CHILDREN;
  }

  /** The children as a changeable collection. */
  get ownFamily(): Family {
    return (this.family ??= new Family(this));
  }

  /** The world AABB of its geometry or, for an element that draws nothing itself, of its children's. */
  get bounds(): Rect {
    return this.addTo(new Extent()).toRect();
  }

  /** The same in its own space. */
  get localBounds(): Rect {
    if (this.hasInk) return addDrawing(new Extent(), this.drawing, new Matrix()).toRect();
    return (this.ownFamily.localBounds ??= isIdentity(this.transform)
      ? this.bounds
      : this.addGeometry(new Extent(), new Matrix()).toRect());
  }

  /** The world rectangle that its own ink can touch. */
  get inkBounds(): Rect {
    const { minX, minY, maxX, maxY, reach } = this;
    return rectFromEdges(minX - reach, minY - reach, maxX + reach, maxY + reach);
  }

  /** Whether its ink bounds meet a rectangle. Touching counts. */
  meets({ x, y, width, height }: Rect): boolean {
    const { reach } = this;
    return (
      this.minX - reach <= x + width &&
      this.maxX + reach >= x &&
      this.minY - reach <= y + height &&
      this.maxY + reach >= y
    );
  }

  /** Grows `extent` by `bounds`. */
  addTo(extent: Extent): Extent {
    if (this.hasInk) return extent.addEdges(this);
    for (const child of this.children) if (!child.record.hidden) child.addTo(extent);
    return extent;
  }

  /** Grows `extent` by its geometry, or its children's, as `matrix` takes it from its own space. */
  addGeometry(extent: Extent, matrix: Matrix): Extent {
    if (this.hasInk) return addDrawing(extent, this.drawing, matrix);
    for (const child of this.children)
      if (!child.record.hidden) child.addGeometry(extent, child.local.prepend(matrix));
    return extent;
  }

  /** Whether it or an ancestor has the flag. */
  inherits(flag: number): boolean {
    return (this.flags & flag) !== 0 || this.parent?.inherits(flag) === true;
  }

  /** Itself and all its descendants, in stacking order. */
  walk(visit: (view: ViewModel) => void): void {
    visit(this);
    if (this.family) for (const child of this.family.sorted) child.walk(visit);
  }

  /** The parent's transform must be current. `world` is given by an element that follows another. */
  place(drawing: Drawing, world?: Matrix): void {
    const { localTransform } = this.record;
    this.flags = world ? this.flags | Flag.follows : this.flags & ~Flag.follows;
    const above = this.parent?.transform;
    const isOwn = !above || isIdentity(above);
    const transform =
      world?.toArray() ??
      (isOwn ? localTransform : scratchMatrix.load(above).append(Matrix.from(localTransform)).toArray());
    this.setGeometry(transform, drawing, this);
  }

  /** Starts from all that is known of another that draws the same. It must still be placed. */
  takeAfter(model: ViewModel): void {
    this.drawing = model.drawing;
    this.transform = model.transform;
    this.speckColor = model.speckColor;
    this.inkArea = model.inkArea;
    this.flags |= model.flags & Flag.dark;
    this.setEdges(model.minX, model.minY, model.maxX, model.maxY, model.reach);
  }

  /** A passing copy, as it would be after a move in world space. */
  movedBy(matrix: Matrix, drawing = this.drawing): ViewModel {
    const copy = new ViewModel(this.record);
    copy.parent = this.parent;
    copy.rank = this.rank;
    copy.flags = this.flags;
    copy.move = matrix;
    copy.setGeometry(scratchMatrix.load(this.transform).prepend(matrix).toArray(), drawing, this);
    return copy;
  }

  /** What was worked out for `before` is kept as far as it still holds. */
  private setGeometry(transform: Transform, drawing: Drawing, before: ViewModel): void {
    const old = before.transform;
    const isSameInk = drawing === before.drawing && before.hasInk;
    const isOnlyShifted = isSameInk && isTurnedAlike(transform, old);
    const isOnlyRestyled = transform === old && isSameLine(drawing, before.drawing);
    this.transform = transform;
    this.drawing = drawing;
    this.speckColor =
      isSameInk && Math.abs(areaScaleOf(transform) / areaScaleOf(old) - 1) < 1e-9
        ? before.speckColor
        : UNMEASURED;
    this.inkArea = before.inkArea;
    // A box is as quickly measured anew, and so stays free of rounding.
    if (isOnlyShifted && (drawing[0]!.kind === 'path' || drawing[0]!.kind === 'image')) {
      const [x, y] = [transform[4] - old[4], transform[5] - old[5]];
      return this.setEdges(before.minX + x, before.minY + y, before.maxX + x, before.maxY + y, before.reach);
    }
    scratchMatrix.load(transform);
    const { minX, minY, maxX, maxY } = isOnlyRestyled
      ? before
      : addDrawing(scratchExtent.clear(), drawing, scratchMatrix);
    this.setEdges(minX, minY, maxX, maxY, before.reach);
    if (!isOnlyShifted) this.numbers[this.at + 4] = this.measureReach();
  }

  private measureReach(): number {
    const { minX, minY, maxX, maxY } = this;
    let reach = 0;
    for (const primitive of this.drawing) {
      const own = primitive.ornament && addPrimitive(scratchExtent.clear(), primitive, scratchMatrix);
      const overhang = own
        ? Math.max(0, minX - own.minX, minY - own.minY, own.maxX - maxX, own.maxY - maxY)
        : 0;
      reach = Math.max(reach, overhang + inkReach(primitive, scratchMatrix));
    }
    return reach;
  }

  setEdges(minX: number, minY: number, maxX: number, maxY: number, reach = 0): void {
    const { numbers, at } = this;
    numbers[at] = minX;
    numbers[at + 1] = minY;
    numbers[at + 2] = maxX;
    numbers[at + 3] = maxY;
    numbers[at + 4] = reach;
  }
}

const IDENTITY = new Matrix().toArray();
const isTurnedAlike = (a: Transform, b: Transform): boolean =>
  a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
const isIdentity = (t: Transform): boolean => isTurnedAlike(t, IDENTITY) && t[4] === 0 && t[5] === 0;
const areaScaleOf = (t: Transform): number => Math.abs(t[0] * t[3] - t[1] * t[2]);

/** Whether each is one path, and the two run alike. */
function isSameLine(first: Drawing, second: Drawing): boolean {
  if (first.length !== 1 || second.length !== 1) return false;
  const [a, b] = [first[0]!, second[0]!];
  if (a.kind !== 'path' || b.kind !== 'path' || a.points !== b.points) return false;
  return (
    a.controls === b.controls && a.smooth === b.smooth && a.closed === b.closed && a.ornament === b.ornament
  );
}
