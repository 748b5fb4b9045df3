import type { ElementRecord } from '@warpboard/document';
import { transformRect, type Matrix, type Rect } from '@warpboard/editor-utils';
import type { Drawing } from '../drawing';
import { Damage } from './damage';
import { draftViews } from './draft-views';
import { Flag } from './flags';
import { Moving } from './moving';
import type { Scene } from './scene';
import type { ViewModel } from './view-model';
import type { WetInk } from './wet-ink';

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
  /** A stroke that is being drawn. Keep it the same object all gesture long. */
  readonly wet?: WetInk;
  /** The element that the stroke would make. */
  readonly wetRecord?: () => ElementRecord;
}

/** The whole board with the draft in effect, what the draft leaves in place, or what it moves, unmoved. */
export type Layer = 'board' | 'rest' | 'lifted';

/** The scene as it is to be painted: with the draft, in true stacking order. */
export class Preview {
  draft: Draft | undefined;
  moving: Moving | undefined;
  /** Whether selected elements are outlined in the picture itself. */
  outlinesSelection = false;
  /** Painted in place of elements' own drawings, within the same bounds. Whoever changes one repaints its element. */
  readonly standIns = new Map<ViewModel, Drawing>();
  /** Passing view-models of other people's gestures, painted over the picture. A new array for each change. */
  guests: readonly ViewModel[] = [];

  private resolved: ViewModel[] | undefined;
  private replaced: ViewModel[] = [];
  private redrawn: ViewModel[] | undefined;

  constructor(readonly scene: Scene) {}

  setDraft(draft: Draft | undefined): void {
    const { views, copies = false } = draft?.move ?? {};
    if (views !== this.moving?.views || copies !== (this.moving?.copies ?? false)) {
      this.moving?.release();
      this.moving = views && new Moving(this.scene, views, copies);
    }
    for (const view of this.replaced) view.flags &= ~Flag.replaced;
    this.replaced = [];
    this.resolved = this.redrawn = undefined;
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

  /** The connectors that the draft's move pulls on, as they then run, bottom first. */
  get strained(): ViewModel[] {
    const move = this.draft?.move;
    return (this.redrawn ??= move ? this.moving!.redrawStrained(move.matrix) : []);
  }

  /** The element as the draft shows it. */
  shown(view: ViewModel): ViewModel {
    const move = this.draft?.move;
    if (view.flags & Flag.strained && !this.draft?.records)
      return this.strained.find(({ id }) => id === view.id)!;
    if (!this.draft?.records || move?.copies)
      return move && view.inherits(Flag.moving) ? view.movedBy(move.matrix) : view;
    return this.resolve().find(({ id }) => id === view.id) ?? view;
  }

  /** The world rectangles in which the `board` layer differs from the committed board. */
  footprint(): Rect[] {
    const { draft, moving } = this;
    if (draft?.move && moving && !draft.records) {
      const connectors = [...moving.strained, ...this.strained].map((view) => view.inkBounds);
      return [moving.inkBounds, transformRect(moving.inkBounds, draft.move.matrix), ...connectors];
    }
    if (this.floating.length > 0) return [];
    const damage = new Damage();
    for (const view of this.resolve()) damage.add(view);
    for (const view of this.replaced) damage.add(view);
    return damage.take();
  }

  /** What to paint in a world rectangle, bottom first. */
  collect(rect: Rect, layer: Layer): ViewModel[] {
    if (!this.draft && layer === 'board') return this.scene.searchInOrder(rect);
    const move = this.draft?.move;
    const inPlace = (keep: (view: ViewModel) => boolean): ViewModel[] =>
      this.scene.searchInOrder(rect).filter(keep);
    const isMoving = (view: ViewModel): boolean =>
      view.inherits(Flag.moving) && !(view.flags & Flag.strained);
    const staysPut = (view: ViewModel): boolean =>
      move?.copies || !view.inherits(Flag.moving | Flag.strained);

    if (layer === 'lifted') return inPlace(isMoving);
    if (layer === 'rest') return inPlace(staysPut);
    if (move && !this.draft?.records) {
      const origin = transformRect(rect, move.matrix.clone().invert());
      const arriving = this.scene.searchInOrder(origin).filter(isMoving);
      const moved = arriving.map((view) => view.movedBy(move.matrix));
      const strained = this.strained.filter((view) => view.meets(rect));
      return mergeByRank(mergeByRank(inPlace(staysPut), moved), strained);
    }
    const drafted = this.floating.length > 0 ? [] : this.resolve();
    return mergeByRank(
      inPlace((view) => !(view.flags & Flag.replaced)),
      drafted.filter((view) => view.meets(rect)),
    );
  }

  /** Passing view-models for the draft's records and their descendants, bottom first. */
  resolve(): ViewModel[] {
    if (!this.resolved) {
      const { views, replaced } = draftViews(
        this.scene,
        this.draft?.records?.() ?? [],
        this.draft?.move?.copies ? Flag.selected : 0,
      );
      for (const view of replaced) view.flags |= Flag.replaced;
      [this.resolved, this.replaced] = [views, replaced];
    }
    return this.resolved;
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
