import type { Commit, ElementRecord, Id, Store } from '@warpboard/document';
import { Signal, type Matrix, type Rect } from '@warpboard/editor-utils';
import { placeholder, type Drawing } from '../drawing';
import { Damage } from './damage';
import { Family } from './family';
import { Flag } from './flags';
import { Followers } from './followers';
import { SpatialIndex } from './spatial-index';
import { createPages, ViewModel } from './view-model';

export type LookUp = (id: Id) => ViewModel | undefined;

/** Where an element stands, for one whose drawing depends on others. */
export interface Surroundings {
  readonly parentWorld: () => Matrix | undefined;
  readonly lookUp: LookUp;
}

/** What the scene asks of the element types. */
export interface Deriver {
  /** It is asked again when an element that it looked up changes. */
  draw(record: ElementRecord, surroundings?: Surroundings): Drawing;
  /** Whether it is of a type that joins other elements, as an arrow does. */
  isConnector(record: ElementRecord): boolean;
  /** Whether it is of a type that can ride on another. */
  follows(record: ElementRecord): boolean;
  /** The world matrix of an element that takes its place from others. It is asked again when one that it looked up changes. */
  follow(record: ElementRecord, lookUp: LookUp): Matrix | undefined;
}

/** A view-model for every record, kept in step with commits and worked out when next read. */
export class Scene {
  /** Something that shows has changed. */
  readonly changed = new Signal();
  /** By the store's slots. */
  private readonly views: (ViewModel | undefined)[] = [];
  private readonly pages = createPages();
  private readonly top = new Family();
  private readonly index = new SpatialIndex();
  private readonly following = new Followers();
  private readonly attached = new Followers();
  private readonly damage = new Damage();
  /** Views that are not under the parent their record names. While it is missing they stand at the top level. */
  private readonly orphans = new Set<ViewModel>();
  private stale: ViewModel[] = [];
  /** Followers and connectors that have yet to be made stale. */
  private readonly readers: ViewModel[] = [];
  /** What the next commit's new elements are likely to look like, in turn: those just removed, or those being copied. */
  private models: readonly ViewModel[] = [];
  /** Every view by rank, or nothing when ranks must be dealt again. */
  private ranked: ViewModel[] | undefined = [];

  constructor(
    private readonly store: Store,
    readonly deriver: Deriver,
  ) {
    store.committed.listen((commit) => this.apply(commit));
  }

  /** The top-level elements, bottom first. */
  get roots(): readonly ViewModel[] {
    this.refresh();
    return this.top.sorted;
  }

  /** The order key of the topmost top-level element. */
  get topOrder(): string | undefined {
    return this.top.sorted.at(-1)?.record.order;
  }

  get followers(): Followers {
    this.refresh();
    return this.following;
  }

  /** Whose drawing depends on whom. */
  get attachments(): Followers {
    this.refresh();
    return this.attached;
  }

  /** How many elements show. */
  get inkCount(): number {
    this.refresh();
    return this.index.size;
  }

  /** Holds all ink, perhaps with room to spare. */
  get inkBounds(): Rect | undefined {
    this.refresh();
    return this.index.bounds;
  }

  get(id: Id): ViewModel | undefined {
    this.refresh();
    return this.find(id);
  }

  /** Unknown ids are passed over. */
  getAll(ids: readonly Id[]): ViewModel[] {
    this.refresh();
    const views: ViewModel[] = [];
    for (const id of ids) {
      const view = this.find(id);
      if (view) views.push(view);
    }
    return views;
  }

  /** The elements that show and whose ink bounds meet a world rectangle, in no order. */
  search(rect: Rect): ViewModel[] {
    this.refresh();
    return this.index.search(rect);
  }

  /** The same, bottom first. */
  searchInOrder(rect: Rect): ViewModel[] {
    this.refresh();
    if (!this.index.isQuickerToScan(rect)) return this.inStackingOrder(this.index.search(rect));
    return this.rank().filter((view) => view.meets(rect) && this.index.has(view));
  }

  /** Does the work that makes later searches quick. It is for a moment when nothing else is going on. */
  tidy(): void {
    this.refresh();
    this.index.packIfWorthIt();
  }

  /** Like `search`, but passes over what is under `minSize` both ways, and stops at the first that `test` accepts. */
  some(rect: Rect, minSize: number, test: (view: ViewModel) => boolean): boolean {
    this.refresh();
    return this.index.some(rect, minSize, test);
  }

  /** Whether it has ink, and is neither hidden nor removed. */
  shows(view: ViewModel): boolean {
    return this.index.has(view);
  }

  hasInkIn(rect: Rect): boolean {
    return this.some(rect, 0, () => true);
  }

  /** The views, and whatever follows them or their descendants without being among them. */
  withFollowers(views: readonly ViewModel[]): readonly ViewModel[] {
    const { followers } = this;
    if (followers.isEmpty) return views;
    const chosen = new Set(views);
    const isCovered = (view: ViewModel | undefined): boolean =>
      !!view && (chosen.has(view) || isCovered(view.parent));
    const isLed = (view: ViewModel): boolean =>
      followers.leadersOf(view).some((id) => isCovered(this.find(id)));
    return [...views, ...followers.all.filter((view) => !isCovered(view) && isLed(view))];
  }

  /** The same views, bottom first. */
  inStackingOrder(views: readonly ViewModel[]): ViewModel[] {
    const ranked = this.rank();
    const ranks = new Uint32Array(views.length);
    for (let i = 0; i < views.length; i++) ranks[i] = views[i]!.rank;
    const sorted: ViewModel[] = [];
    for (const rank of ranks.sort()) sorted.push(ranked[rank]!);
    return sorted;
  }

  /** Brings every view's `rank` up to date. */
  rank(): readonly ViewModel[] {
    if (this.ranked) return this.ranked;
    const ranked: ViewModel[] = (this.ranked = []);
    const deal = (view: ViewModel): void => void (view.rank = ranked.push(view) - 1);
    for (const root of this.top.sorted) root.walk(deal);
    return ranked;
  }

  /** Marks views and their descendants as needing paint, although their records are unchanged. */
  repaint(views: Iterable<ViewModel>): void {
    this.damage.addAll(views);
    this.changed.emit();
  }

  /** Works out again the drawings that `affected` picks, as when a font has arrived. */
  redraw(affected: (drawing: Drawing) => boolean): void {
    this.refresh();
    this.models = [];
    for (const view of this.views) {
      if (!view || !affected(view.drawing)) continue;
      view.flags |= Flag.undrawn;
      this.invalidate(view);
    }
    this.changed.emit();
  }

  /** Says that the next commit's new elements are copies of these, in this order, which spares drawing them anew. */
  expectCopiesOf(views: readonly ViewModel[]): void {
    this.models = views;
  }

  takeDamage(): Rect[] {
    this.refresh();
    return this.damage.take();
  }

  private apply({ changes, slots }: Commit): void {
    const created: ViewModel[] = [];
    const reparented: ViewModel[] = [];
    const removed: ViewModel[] = [];
    changes.forEach(({ before, after }, i) => {
      const slot = slots[i]!;
      // Filled one by one, or the array would turn into a dictionary.
      while (this.views.length <= slot) this.views.push(undefined);
      const view = (this.views[slot] ??= new ViewModel(after!, this.pages));
      this.invalidate(view);
      if (before && before.order !== after?.order) {
        this.familyOf(view).disturb();
        this.ranked = undefined;
      }
      if (!after) {
        this.views[slot] = undefined;
        removed.push(view);
        return this.remove(view);
      }
      if (before && !drawsTheSame(before, after)) view.flags |= Flag.undrawn;
      view.record = after;
      if (!before) this.takeAfter(view, this.models[created.push(view) - 1]);
      else if (before.parent !== after.parent && !this.orphans.has(view)) reparented.push(view);
    });

    this.models = removed;

    // All leave before any arrives, or two that swap places would for a moment hold each other.
    const leaving = [...this.orphans, ...reparented].filter(
      (view) => !(view.flags & Flag.removed) && this.parentOf(view) !== view.parent,
    );
    for (const view of leaving) this.detach(view);
    for (const view of created.concat(leaving)) this.adopt(view);
    for (const view of reparented) if (view.parent?.id !== view.record.parent) this.orphans.add(view);
    for (const view of this.orphans) {
      if (view.flags & Flag.removed || view.parent?.id === view.record.parent) this.orphans.delete(view);
    }
    this.changed.emit();
  }

  private takeAfter(view: ViewModel, model: ViewModel | undefined): void {
    if (
      model &&
      !(model.flags & Flag.undrawn) &&
      drawsTheSame(model.record, view.record) &&
      !this.deriver.isConnector(view.record)
    )
      view.takeAfter(model);
  }

  private remove(view: ViewModel): void {
    view.flags |= Flag.removed;
    this.index.remove(view);
    this.following.forget(view);
    this.attached.forget(view);
    for (const child of view.children)
      if (this.store.get(child.id)?.parent === view.id) this.orphans.add(child);
  }

  private detach(view: ViewModel): void {
    this.familyOf(view).disturb();
    this.ranked = undefined;
    this.invalidate(view);
    view.parent = undefined;
  }

  private adopt(view: ViewModel): void {
    view.parent = this.parentOf(view);
    if (!view.parent && view.record.parent !== undefined) this.orphans.add(view);
    const isOnTop = this.familyOf(view).add(view) && !view.parent;
    if (isOnTop && this.ranked) view.rank = this.ranked.push(view) - 1;
    else this.ranked = undefined;
    this.forgetBoundsAbove(view);
    this.invalidateReaders();
  }

  private find(id: Id): ViewModel | undefined {
    const slot = this.store.slotOf(id);
    return slot === undefined ? undefined : this.views[slot];
  }

  private parentOf({ record }: ViewModel): ViewModel | undefined {
    return record.parent === undefined ? undefined : this.find(record.parent);
  }

  private familyOf(view: ViewModel): Family {
    return view.parent?.ownFamily ?? this.top;
  }

  private forgetBoundsAbove(view: ViewModel): void {
    for (let above = view.parent; above; above = above.parent) {
      above.ownFamily.localBounds = undefined;
      if (above.hasInk) continue;
      for (const connector of this.attached.of(above.id)) this.readers.push(connector);
    }
  }

  private invalidate(view: ViewModel): void {
    this.markStale(view);
    this.forgetBoundsAbove(view);
    this.invalidateReaders();
  }

  /** Not by recursion: from outside, references can form a ring or a chain of any length. */
  private invalidateReaders(): void {
    for (let reader; (reader = this.readers.pop());) {
      if (reader.flags & Flag.stale) continue;
      this.markStale(reader);
      this.forgetBoundsAbove(reader);
    }
  }

  private markStale(view: ViewModel): void {
    if (view.flags & Flag.stale) return;
    view.flags |= Flag.stale;
    this.damage.add(view);
    this.stale.push(view);
    for (const child of view.children) this.markStale(child);
    if (this.following.isEmpty && this.attached.isEmpty) return;
    for (const follower of this.following.of(view.id)) this.readers.push(follower);
    for (const connector of this.attached.of(view.id)) this.readers.push(connector);
  }

  /** Brings the view-models up to date. Every other way of reading them does so too. */
  refresh(): void {
    if (this.stale.length === 0) return;
    const views = this.stale;
    this.stale = [];
    for (const view of views) this.rebuild(view);
  }

  private rebuild(view: ViewModel): void {
    if ((view.flags & (Flag.stale | Flag.removed)) !== Flag.stale) return;
    if (view.parent) this.rebuild(view.parent);
    const isDrawn = view.drawing.length > 0 && !(view.flags & Flag.undrawn) && !this.attached.has(view);
    view.flags &= ~(Flag.stale | Flag.undrawn);
    this.following.forget(view);
    try {
      const world = this.deriver.follows(view.record)
        ? this.deriver.follow(view.record, this.lookUpFor(view, this.following))
        : undefined;

      view.place(isDrawn ? view.drawing : this.draw(view), world);
      if (
        view.drawing.length > 0 &&
        !Number.isFinite(view.maxX - view.minX + view.maxY - view.minY + view.reach)
      )
        throw new Error('Its bounds are not finite.');
    } catch (error) {
      console.warn(`Element ${view.id} cannot be placed.`, error);
      view.place(placeholder(view.record));
    }
    if (view.hasInk && !view.hidden) this.index.put(view);
    else this.index.remove(view);
    this.damage.add(view);
  }

  private draw(view: ViewModel): Drawing {
    this.attached.forget(view);
    if (!this.deriver.isConnector(view.record)) return this.deriver.draw(view.record);
    return this.deriver.draw(view.record, {
      parentWorld: () => view.parent?.world,
      lookUp: this.lookUpFor(view, this.attached),
    });
  }

  private lookUpFor(reader: ViewModel, readers: Followers): LookUp {
    return (id) => {
      readers.note(reader, id);
      const view = this.find(id);
      if (view) this.rebuild(view);
      // A group's bounds are those of its members.
      if (view && !view.hasInk) view.walk((member) => this.rebuild(member));
      return view;
    };
  }
}

export function drawsTheSame(a: ElementRecord, b: ElementRecord): boolean {
  return a.props === b.props && a.width === b.width && a.height === b.height && a.type === b.type;
}
