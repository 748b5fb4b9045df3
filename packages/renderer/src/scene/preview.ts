import type { ElementRecord, Id } from '@warpboard/document';
import { Extent, padRect, rectsMeet, transformRect, type Matrix, type Rect } from '@warpboard/editor-utils';
import { Damage } from './damage';
import { drawsTheSame, type LookUp, type Scene } from './scene';
import { Flag, ViewModel } from './view-model';

/** What a gesture would do if it ended now. */
export interface Draft {
  /** A world matrix over some elements and their descendants. Keep `views` the same array all gesture long. */
  readonly move?: {
    readonly views: readonly ViewModel[];
    readonly matrix: Matrix;
    /** The originals stay where they are, and `records` gives their copies. */
    readonly copies?: boolean;
  };
  /**
   * Records that are new or must be worked out anew, parents first. Called only when an exact
   * picture is needed; `move` is then just a likeness of the result.
   */
  readonly records?: () => readonly ElementRecord[];
}

/** The whole board with the draft in effect, what the draft leaves in place, or what it moves, unmoved. */
export type Layer = 'board' | 'rest' | 'lifted';

/** The elements that a draft moves, as they were. */
export interface Moving {
  readonly views: readonly ViewModel[];
  readonly count: number;
  readonly inkBounds: Rect;
}

/** The scene as it is to be painted: with the draft, in true stacking order. */
export class Preview {
  draft: Draft | undefined;
  moving: Moving | undefined;
  /** Whether selected elements are outlined in the picture itself. */
  outlinesSelection = false;
  private resolved: ViewModel[] | undefined;
  private replaced: ViewModel[] = [];
  private flagged: readonly ViewModel[] = [];

  constructor(readonly scene: Scene) {}

  setDraft(draft: Draft | undefined): void {
    if (draft?.move?.views !== this.moving?.views) this.setMoving(draft?.move?.views);
    for (const view of this.replaced) view.flags &= ~Flag.replaced;
    this.replaced = [];
    this.resolved = undefined;
    this.draft = draft;
    this.scene.changed.emit();
  }

  /** Keeps an element's words out of the picture while a text field shows them. */
  conceal(view: ViewModel, concealed: boolean): void {
    view.flags = concealed ? view.flags | Flag.concealed : view.flags & ~Flag.concealed;
    this.scene.repaint([view]);
  }

  /** New elements that lie on top of everything, and so can be painted over the finished picture. */
  get floating(): readonly ViewModel[] {
    if (this.draft?.move) return [];
    const views = this.resolve();
    return this.replaced.length === 0 && views.every((view) => !view.parent) ? views : [];
  }

  /** The element as the draft shows it. */
  shown(view: ViewModel): ViewModel {
    const move = this.draft?.move;
    if (!this.draft?.records || move?.copies)
      return move && view.inherits(Flag.moving) ? view.movedBy(move.matrix) : view;
    return this.resolve().find(({ id }) => id === view.id) ?? view;
  }

  /** The world rectangles in which the `board` layer differs from the committed board. */
  footprint(): Rect[] {
    const { draft, moving } = this;
    if (draft?.move && moving && !draft.records) {
      return [moving.inkBounds, transformRect(moving.inkBounds, draft.move.matrix)];
    }
    if (this.floating.length > 0) return [];
    const damage = new Damage();
    for (const view of this.resolve()) damage.add(view);
    for (const view of this.replaced) damage.add(view);
    return damage.take();
  }

  /** What to paint in a world rectangle, bottom first. */
  collect(rect: Rect, layer: Layer): ViewModel[] {
    const move = this.draft?.move;
    const inPlace = (keep: (view: ViewModel) => boolean): ViewModel[] =>
      this.scene.inStackingOrder(this.scene.search(rect).filter(keep));
    const isMoving = (view: ViewModel): boolean => view.inherits(Flag.moving);
    const staysPut = (view: ViewModel): boolean => move?.copies || !isMoving(view);

    if (layer === 'lifted') return inPlace(isMoving);
    if (layer === 'rest') return inPlace(staysPut);
    if (move && !this.draft?.records) {
      const origin = transformRect(rect, move.matrix.clone().invert());
      const arriving = this.scene.inStackingOrder(this.scene.search(origin).filter(isMoving));
      const moved = arriving.map((view) => view.movedBy(move.matrix));
      return mergeByRank(inPlace(staysPut), moved);
    }
    const drafted = this.floating.length > 0 ? [] : this.resolve();
    return mergeByRank(
      inPlace((view) => !(view.flags & Flag.replaced)),
      drafted.filter((view) => view.hasInk && rectsMeet(view.inkBounds, rect)),
    );
  }

  private setMoving(chosen: readonly ViewModel[] | undefined): void {
    for (const view of this.flagged) view.flags &= ~Flag.moving;
    this.flagged = [];
    this.moving = undefined;
    if (!chosen) return;
    const views = (this.flagged = this.scene.withFollowers(chosen));
    const extent = new Extent();
    let count = 0;
    let reach = 0;
    const measure = (view: ViewModel): void => {
      if (!view.hasInk || view.hidden) return;
      extent.addEdges(view);
      reach = Math.max(reach, view.reach);
      count++;
    };
    for (const view of views) {
      view.flags |= Flag.moving;
      view.walk(measure);
    }
    this.moving = { views: chosen, count, inkBounds: padRect(extent.toRect(), reach) };
  }

  /** Passing view-models for the draft's records and their descendants, bottom first. */
  private resolve(): ViewModel[] {
    if (this.resolved) return this.resolved;
    const records = new Map(this.draft?.records?.().map((record) => [record.id, record]));
    const built = new Map<Id, ViewModel>();
    if (records.size > 0) this.scene.rank();

    const { followers, deriver } = this.scene;
    const lookUp: LookUp = (id) => built.get(id) ?? this.scene.get(id);
    const all = (views: Iterable<ViewModel>): ElementRecord[] =>
      [...views].map(({ id, record }) => records.get(id) ?? record);
    /** Followers wait until whatever they may follow is built. */
    const waiting: ElementRecord[] = [];

    const build = (record: ElementRecord, isLast = false): void => {
      if (built.has(record.id)) return;
      const original = this.scene.get(record.id);
      const leaders = original ? followers.leadersOf(original) : [];
      if (leaders.length > 0 && !isLast) return void waiting.push(record);
      const view = new ViewModel(record);
      built.set(record.id, view);
      if (record.parent !== undefined) view.parent = lookUp(record.parent);
      view.flags = original?.flags ?? (this.draft?.move?.copies ? Flag.selected : 0);
      view.rank = original?.rank ?? this.rankOnTopOf(view.parent);
      // A follower that is moved without its leader goes where it is put.
      const isPut =
        record.localTransform !== original?.record.localTransform && !leaders.some((id) => built.has(id));
      const drawing =
        original && drawsTheSame(original.record, record) ? original.drawing : deriver.draw(record);
      view.place(drawing, isPut ? undefined : deriver.follow(record, lookUp));
      if (!original) return;
      original.flags |= Flag.replaced;
      this.replaced.push(original);
      for (const next of [...all(original.children), ...all(followers.of(record.id))]) build(next);
    };
    for (const record of records.values()) build(record);
    for (const record of waiting) build(record, true);
    return (this.resolved = [...built.values()]
      .filter((view) => !view.hidden)
      .sort((a, b) => a.rank - b.rank));
  }

  /** New records go above their siblings, in the order given. */
  private rankOnTopOf(parent: ViewModel | undefined): number {
    if (!parent) return this.scene.rank().length;
    let top = this.scene.get(parent.id);
    if (!top) return parent.rank;
    while (top.children.length > 0) top = top.children.at(-1)!;
    // Nested groups can share their topmost member, and what is added to the inner one lies lower.
    let depth = 0;
    for (let above = parent.parent; above; above = above.parent) depth++;
    return top.rank + 1 / (2 + depth);
  }
}

function mergeByRank(first: ViewModel[], second: ViewModel[]): ViewModel[] {
  if (second.length === 0) return first;
  const merged: ViewModel[] = [];
  let next = 0;
  for (const view of second) {
    while (next < first.length && first[next]!.rank < view.rank) merged.push(first[next++]!);
    merged.push(view);
  }
  return merged.concat(first.slice(next));
}
