import { withFields, type ElementRecord, type Id } from '@warpboard/document';
import { LIMITS } from '@warpboard/editor';
import { Matrix } from '@warpboard/editor-utils';

type Placement = Pick<ElementRecord, 'parent' | 'order' | 'localTransform'>;

/**
 * Makes a tree of the parents that people have asked for. Two regroupings can make a cycle, and one person
 * can delete what another is filling. The answer follows from the document alone, so every copy agrees.
 */
export class Nesting {
  /** Something has been noted that `settle` must look at. */
  isStale = false;

  private readonly parents = new Map<Id, Id>();
  private readonly children = new Map<Id, Set<Id>>();
  /** Where deleted groups and frames stood. */
  private readonly graves = new Map<Id, Placement>();
  /** These go to the top level. */
  private cut = new Set<Id>();
  private displaced = new Set<Id>();

  constructor(private readonly exists: (id: Id) => boolean) {}

  isDisplaced(id: Id): boolean {
    return this.displaced.has(id);
  }

  hasChildren(id: Id): boolean {
    return this.children.has(id);
  }

  /** Takes note of an element as it is in the document. */
  note(id: Id, record: Placement | undefined, grave?: Placement): void {
    const [before, after] = [this.parents.get(id), (record ?? grave)?.parent];
    if (grave) this.graves.set(id, grave);
    else this.graves.delete(id);
    this.isStale ||= before !== after || this.children.has(id);
    if (before === after) return;

    if (
      before !== undefined &&
      this.children.get(before)!.delete(id) &&
      this.children.get(before)!.size === 0
    )
      this.children.delete(before);
    if (after === undefined) return void this.parents.delete(id);
    this.parents.set(id, after);
    this.children.set(after, (this.children.get(after) ?? new Set<Id>()).add(id));
  }

  /** The elements that are or were out of their place, and must be placed again. It costs one step for each group. */
  settle(): Iterable<Id> {
    if (!this.isStale) return [];
    this.isStale = false;
    const before = this.displaced;
    this.cut = this.findCuts();
    this.displaced = new Set(this.cut);
    for (const [id, children] of this.children)
      if (!this.exists(id)) for (const child of children) this.displaced.add(child);
    return [...before, ...this.displaced];
  }

  /** What was in a deleted group stays where it was in the world, in whatever held the group. */
  place(record: ElementRecord): ElementRecord {
    if (!this.displaced.has(record.id)) return record;
    const matrix = Matrix.from(record.localTransform);
    let { order } = record;
    let parent = this.parentOf(record.id);
    for (; parent !== undefined && !this.exists(parent); parent = this.parentOf(parent)) {
      const grave = this.graves.get(parent);
      if (grave) matrix.prepend(Matrix.from(grave.localTransform));
      order = grave?.order ?? order;
    }
    const lifted = matrix.toArray();
    const isSound = matrix.isInvertible && lifted.every((value) => Math.abs(value) <= LIMITS.coordinate);
    return withFields(record, { parent, order, localTransform: isSound ? lifted : record.localTransform });
  }

  private parentOf(id: Id): Id | undefined {
    return this.cut.has(id) ? undefined : this.parents.get(id);
  }

  /** The least id of each cycle, and each group that would lie too deep. */
  private findCuts(): Set<Id> {
    const cut = new Set<Id>();
    const metFrom = new Map<Id, Id>();
    for (const start of this.children.keys()) {
      let at: Id | undefined = start;
      for (; at !== undefined && !metFrom.has(at); at = this.parents.get(at)) metFrom.set(at, start);
      if (at === undefined || metFrom.get(at) !== start || !this.parents.has(at)) continue;
      let least = at;
      for (let member = this.parents.get(at)!; member !== at; member = this.parents.get(member)!)
        if (member < least) least = member;
      cut.add(least);
    }

    const depths = new Map<Id, number>();
    for (const start of this.children.keys()) {
      const path: Id[] = [];
      let at: Id | undefined = start;
      for (; at !== undefined && !depths.has(at); at = cut.has(at) ? undefined : this.parents.get(at))
        path.push(at);
      let depth = at === undefined ? -1 : depths.get(at)!;
      for (const id of path.reverse()) {
        if (++depth >= LIMITS.depth) cut.add(id);
        depths.set(id, (depth %= LIMITS.depth));
      }
    }
    return cut;
  }
}
