import type { Commit, Id } from '@warpboard/document';
import { Extent, Matrix, Signal, unmirrored, type Rect } from '@warpboard/editor-utils';
import { Flag, outermost, type Preview, type ViewModel } from '@warpboard/renderer';

/** More outlines than this are painted into the board's picture, where they cost nothing per frame. */
const MAX_OVERLAY_OUTLINES = 64;

/** A box, and the matrix that places it in the world. The matrix never mirrors. */
export interface Frame {
  readonly box: Rect;
  readonly matrix: Matrix;
}

export interface SelectionState {
  readonly ids: readonly Id[];
  readonly rotation: number;
}

/** The selected elements. None of them is inside another. */
export class Selection {
  readonly changed = new Signal();
  /** May hold views that have since been deselected. Each is in it once. */
  private listed: ViewModel[] = [];
  private count = 0;
  /** How far the box round several elements has been turned since they were selected. */
  private turn = 0;
  private cache: { views?: ViewModel[]; ids?: Id[] } = {};
  private cachedFrame: Frame | undefined;

  constructor(private readonly preview: Preview) {}

  get size(): number {
    return this.count;
  }

  /** The same array for as long as the selection is the same. */
  get views(): readonly ViewModel[] {
    this.preview.scene.refresh();
    return this.members;
  }

  get only(): ViewModel | undefined {
    return this.size === 1 ? this.views[0] : undefined;
  }

  get state(): SelectionState {
    return { ids: (this.cache.ids ??= this.members.map((view) => view.id)), rotation: this.turn };
  }

  /** The box that handles sit on: a single element's own, or one round several. */
  get frame(): Frame | undefined {
    if (this.size === 0) return undefined;
    return (this.cachedFrame ??= this.only ? frameOf(this.only) : frameAround(this.views, this.turn));
  }

  has(view: ViewModel): boolean {
    return (view.flags & Flag.selected) !== 0;
  }

  /** Unknown ids are passed over. */
  restore({ ids, rotation }: SelectionState): void {
    this.set(this.preview.scene.getAll(ids));
    this.setRotation(rotation);
  }

  set(views: readonly ViewModel[]): void {
    const wanted = outermost(views);
    for (const view of wanted) view.flags |= Flag.marked;
    const unwanted = this.members.filter((view) => !(view.flags & Flag.marked));
    for (const view of wanted) view.flags &= ~Flag.marked;
    this.change(wanted, unwanted);
  }

  /** Costs only as much as the change. The caller sees to it that no member ends up inside another. */
  change(added: Iterable<ViewModel>, removed: Iterable<ViewModel>): void {
    const toggled: ViewModel[] = [];
    const toggle = (view: ViewModel, by: 1 | -1): void => {
      view.flags ^= Flag.selected;
      this.count += by;
      toggled.push(view);
    };
    for (const view of removed) if (this.has(view)) toggle(view, -1);
    for (const view of added) {
      if (!this.has(view)) toggle(view, 1);
      if (!(view.flags & Flag.listed)) this.listed.push(view);
      view.flags |= Flag.listed;
    }
    if (toggled.length === 0) return;
    this.cache = {};

    const { preview } = this;
    const wasOutlined = preview.outlinesSelection;
    preview.outlinesSelection = this.size > MAX_OVERLAY_OUTLINES;
    if (wasOutlined) preview.scene.repaint(toggled);
    if (wasOutlined !== preview.outlinesSelection) preview.scene.repaint(this.members);
    this.setRotation(0);
  }

  setRotation(rotation: number): void {
    this.turn = rotation;
    this.cachedFrame = undefined;
    this.changed.emit();
  }

  afterCommit({ changes }: Commit): void {
    this.cachedFrame = undefined;
    if (
      this.size === 0 ||
      !changes.some(({ before, after }) => before && (!after || before.parent !== after.parent))
    )
      return;
    this.set(this.members.filter((view) => !(view.flags & Flag.removed)));
  }

  private get members(): readonly ViewModel[] {
    if (this.cache.views) return this.cache.views;
    for (const view of this.listed) if (!this.has(view)) view.flags &= ~Flag.listed;
    this.listed = this.listed.filter((view) => this.has(view));
    return (this.cache.views = this.listed.slice());
  }
}

export function frameOf(view: ViewModel): Frame {
  const box = view.localBounds;
  return { box, matrix: unmirrored(box, view.world) };
}

function frameAround(views: readonly ViewModel[], rotation: number): Frame {
  const matrix = new Matrix().rotate(rotation);
  const inverse = matrix.clone().invert();
  const extent = new Extent();
  for (const view of views) {
    if (rotation === 0) view.addTo(extent);
    else view.addGeometry(extent, view.world.prepend(inverse));
  }
  return { box: extent.toRect(), matrix };
}
