import { Extent, Matrix, padRect, type Rect } from '@warpboard/editor-utils';
import { Flag } from './flags';
import type { LookUp, Scene } from './scene';
import type { ViewModel } from './view-model';

const isMoving = (view: ViewModel | undefined): boolean => view?.inherits(Flag.moving) === true;

/** The elements that a draft moves, as they were. They are flagged until `release`. */
export class Moving {
  readonly count: number = 0;
  readonly inkBounds: Rect;
  /** The connectors that keep hold of something that moves and of something that does not. They are not counted. */
  readonly strained: readonly ViewModel[];
  private readonly flagged: readonly ViewModel[];

  constructor(
    private readonly scene: Scene,
    readonly views: readonly ViewModel[],
    readonly copies: boolean,
  ) {
    this.flagged = scene.withFollowers(views);
    for (const view of this.flagged) view.flags |= Flag.moving;
    this.strained = copies ? [] : this.findStrained();
    for (const view of this.strained) view.flags |= Flag.strained;
    const extent = new Extent();
    let [count, reach] = [0, 0];
    const measure = (view: ViewModel): void => {
      if (!view.hasInk || view.hidden || view.flags & Flag.strained) return;
      extent.addEdges(view);
      reach = Math.max(reach, view.reach);
      count++;
    };
    for (const view of this.flagged) view.walk(measure);
    this.count = count;
    this.inkBounds = padRect(extent.toRect(), reach);
  }

  /** Passing copies of the strained connectors as a move leaves them, bottom first. */
  redrawStrained(matrix: Matrix): ViewModel[] {
    const lookUp: LookUp = (id) => {
      const view = this.scene.get(id);
      return isMoving(view) ? view!.movedBy(matrix) : view;
    };
    return this.strained.map((view) => {
      const own = isMoving(view) ? matrix : Matrix.IDENTITY;
      const parentWorld = (): Matrix => (view.parent?.world ?? Matrix.IDENTITY).prepend(own);
      return view.movedBy(own, this.scene.deriver.draw(view.record, { parentWorld, lookUp }));
    });
  }

  release(): void {
    for (const view of this.flagged) view.flags &= ~Flag.moving;
    for (const view of this.strained) view.flags &= ~Flag.strained;
  }

  private findStrained(): ViewModel[] {
    const { scene } = this;
    const { attachments } = scene;
    // Connectors that are moved by themselves come loose.
    if (attachments.isEmpty || this.views.every(({ record }) => scene.deriver.isConnector(record))) return [];
    const touched = new Set<ViewModel>();
    const collect = (view: ViewModel): void => {
      if (attachments.has(view)) touched.add(view);
      for (const connector of attachments.of(view.id)) touched.add(connector);
    };
    for (const view of this.flagged) view.walk(collect);
    const goesWhole = (view: ViewModel): boolean =>
      isMoving(view) && attachments.leadersOf(view).every((id) => isMoving(scene.get(id)));
    return scene.inStackingOrder([...touched].filter((view) => !view.hidden && !goesWhole(view)));
  }
}
