import {
  AssetStore,
  createIdSource,
  History,
  Store,
  type Change,
  type Edit,
  type ElementRecord,
  type Id,
} from '@warpboard/document';
import { isCancellation, Signal, transformedCorners, type Point, type Rect } from '@warpboard/editor-utils';
import {
  decomposeOrientedBounds,
  pickAt,
  Preview,
  Scene,
  viewMeetsRect,
  Viewport,
  type OrientedBounds,
  type Pick,
  type TextMeasurer,
  type ViewModel,
} from '@warpboard/renderer';
import { Actions } from './actions';
import { createRecords } from './edits/create';
import type { ElementUpdate, NewElement } from './edits/element-input';
import { placementOf, type Placement } from './edits/placement';
import { idsToRemove } from './edits/remove';
import { boxOf, updateRecords } from './edits/update';
import type { ElementType } from './element-type';
import { ElementTypes } from './element-types';
import { Frames, type Clock } from './frames';
import { InputRouter } from './input/router';
import type { Handle } from './input/tool';
import { Preferences } from './preferences';
import { Selection, type SelectionState } from './selection';
import { Tasks } from './tasks';

/** How near, in screen pixels, a pointer must come to hit something. */
const HIT_PIXELS = { mouse: 5, pen: 6, touch: 12 };
const CURVE_PIXELS = 0.25;

/** Adds a feature to an editor. It may return a function that takes back what would outlive the editor. */
export type Plugin = (editor: Editor) => (() => void) | void;

/** The methods that plugins add. Each declares its own by merging them into this interface. */
export interface EditorCommands {}

export interface EditorOptions {
  readonly elements: readonly ElementType[];
  readonly plugins: readonly Plugin[];
  readonly clock: Clock;
  readonly measureText: TextMeasurer;
  readonly createId?: () => Id;
}

export interface CommitOptions {
  /** What to select afterwards. */
  readonly select?: readonly Id[];
  /** Commits made in a row with the same key are undone as one. */
  readonly mergeKey?: unknown;
}

export interface Notice {
  readonly kind: 'info' | 'error';
  readonly text: string;
}

/** A record with its props' defaults filled in and its place in the world. */
export type ElementSnapshot = ElementRecord & Placement;

/* oxlint-disable no-unsafe-declaration-merging -- `provide` fills these in. */
export interface Editor extends EditorCommands {}

/** One board being edited. Every position that it takes or gives is in world space unless it says otherwise. */
export class Editor {
  readonly store = new Store();
  readonly assets = new AssetStore();
  readonly history = new History<SelectionState>(this.store);
  readonly viewport = new Viewport();
  readonly actions = new Actions();
  readonly preferences = new Preferences();
  /** Messages for the person using the board. */
  readonly notices = new Signal<Notice>();
  /** Asks whoever shows the panel of that name to open it. */
  readonly panelRequested = new Signal<string>();
  /** Each may add to an edit before it is committed, to keep elements that refer to each other in step. */
  readonly amendments: ((edit: Edit) => Edit)[] = [];
  /** Each sees the board after an edit, and may make another that is undone along with it. */
  readonly followUps: ((changes: readonly Change[]) => Edit | undefined)[] = [];
  /** Running counts, for tests and benchmarks. */
  readonly stats = { frames: 0 };
  readonly clock: Clock;
  readonly createId: () => Id;
  readonly types: ElementTypes;
  readonly scene: Scene;
  readonly preview: Preview;
  readonly selection: Selection;
  readonly frames: Frames;
  readonly tasks: Tasks;
  readonly input: InputRouter;
  private readonly disposers: (() => void)[] = [];

  constructor({ elements, plugins, clock, measureText, createId = createIdSource() }: EditorOptions) {
    this.clock = clock;
    this.createId = createId;
    this.types = new ElementTypes(measureText, (id) => this.scene.get(id));
    this.scene = new Scene(this.store, this.types);
    this.preview = new Preview(this.scene);
    this.selection = new Selection(this.preview);
    this.frames = new Frames(clock);
    this.tasks = new Tasks(this.frames);
    this.input = new InputRouter(this);

    this.store.committed.listen((commit) => this.selection.afterCommit(commit));
    for (const { changed } of [this.scene, this.viewport, this.selection, this.preferences])
      changed.listen(this.frames.invalidate);
    for (const type of elements) this.types.register(type);
    for (const plugin of plugins) this.use(plugin);
  }

  /** While it is set, the board can be looked at in every way, and the methods that would change it throw. */
  get isReadOnly(): boolean {
    return this.store.isReadOnly;
  }

  set isReadOnly(isReadOnly: boolean) {
    if (isReadOnly === this.isReadOnly) return;
    // Typing ends while it can still tidy up.
    this.input.cancelGesture();
    this.setTool('select');
    this.store.isReadOnly = isReadOnly;
    this.setTool('select');
  }

  requireEditable(): void {
    if (this.isReadOnly) throw new Error('This board is view-only.');
  }

  /** Tells the person of a failure, unless they cancelled the work themselves. */
  readonly report = (error: unknown): void => {
    if (!isCancellation(error)) this.notices.emit({ kind: 'error', text: (error as Error).message });
  };

  use(plugin: Plugin): void {
    const dispose = plugin(this);
    if (dispose) this.disposers.push(dispose);
  }

  provide(commands: Partial<EditorCommands>): void {
    Object.assign(this, commands);
  }

  destroy(): void {
    for (const dispose of this.disposers.splice(0)) dispose();
  }

  /** Makes an edit as one undo step. */
  commit(edit: Edit, { select, mergeKey }: CommitOptions = {}): void {
    this.requireEditable();
    const selected = this.selection.state;
    const commit = this.store.transact(this.amendments.reduce((amended, amend) => amend(amended), edit));
    if (commit) {
      const step = mergeKey ?? {};
      this.history.record(commit.changes, selected, step);
      for (const followUp of this.followUps) {
        const further = this.store.transact(followUp(commit.changes) ?? {});
        if (further) this.history.record(further.changes, selected, step);
      }
    }
    if (select) this.select(select);
  }

  createElements(elements: readonly NewElement[]): Id[] {
    const records = createRecords(this, elements);
    this.commit({ put: records });
    return records.map(({ id }) => id);
  }

  updateElements(updates: readonly ElementUpdate[], options?: CommitOptions): void {
    this.commit({ put: updateRecords(this, updates) }, options);
  }

  deleteElements(ids: readonly Id[]): void {
    this.commit({ remove: idsToRemove(this.types, this.viewsOf(ids)) });
  }

  getElement(id: Id): ElementSnapshot | undefined {
    const view = this.scene.get(id);
    if (!view) return undefined;
    const { record } = view;
    const placement = placementOf(view.world, boxOf(this, view));
    return {
      opacity: 1,
      ...record,
      ...placement,
      props: this.types.mapPoints(record.type, this.types.propsOf(record), () => view.world),
    };
  }

  /** Bottom first, each group before its members. */
  getAllElementIds(): Id[] {
    return this.scene.rank().map((view) => view.id);
  }

  /** The axis-aligned box round the element's geometry, without its stroke. */
  getElementBounds(id: Id): Rect | undefined {
    return this.scene.get(id)?.bounds;
  }

  getElementOBB(id: Id): OrientedBounds | undefined {
    const view = this.scene.get(id);
    return view && decomposeOrientedBounds(transformedCorners(view.localBounds, view.world));
  }

  /** The topmost element at a point. In a group, that is the member. */
  hitTest(point: Point): Id | undefined {
    return this.pick(point).hit?.id;
  }

  pick(point: Point, device: keyof typeof HIT_PIXELS = 'mouse', among?: (view: ViewModel) => boolean): Pick {
    return pickAt(this.scene, point, HIT_PIXELS[device] / this.viewport.zoom, among);
  }

  /** The elements whose true shape touches a rectangle, bottom first. In a group, those are the members. */
  intersect(rect: Rect): Id[] {
    const touched = this.scene.search(rect).filter((view) => this.touches(view, rect));
    return this.scene.inStackingOrder(touched).map((view) => view.id);
  }

  touches(view: ViewModel, rect: Rect): boolean {
    return viewMeetsRect(view, rect, CURVE_PIXELS / this.viewport.zoom);
  }

  select(ids: readonly Id[]): void {
    this.selection.set(this.viewsOf(ids));
  }

  clearSelection(): void {
    this.selection.set([]);
  }

  getSelectedIds(): Id[] {
    return [...this.selection.state.ids];
  }

  /** In viewport pixels. */
  getHandles(): Handle[] {
    return this.input.tool?.handles?.() ?? [];
  }

  setTool(name: string): void {
    this.input.setTool(name);
  }

  undo(): void {
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  /** Resolves when the camera is at rest, the picture is sharp and every edit is saved. */
  whenIdle(): Promise<void> {
    return this.frames.whenIdle();
  }

  /** Resolves when the picture is exact, which may be before it is saved. */
  whenSharp(): Promise<void> {
    return this.frames.whenSharp();
  }

  /** Unknown ids are passed over. */
  viewsOf(ids: readonly Id[]): ViewModel[] {
    return this.scene.getAll(ids);
  }

  private travel(direction: 'undo' | 'redo'): void {
    this.requireEditable();
    this.input.cancelGesture();
    const state = this.history[direction](this.selection.state);
    if (state) this.selection.restore(state);
  }
}
