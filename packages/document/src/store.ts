import { Signal } from '@warpboard/editor-utils';
import { isDeepEqual, type ElementRecord, type Id } from './record';

/** No `before` means created; no `after` means deleted. Swapping them gives the inverse. */
export interface Change {
  readonly id: Id;
  readonly before: ElementRecord | undefined;
  readonly after: ElementRecord | undefined;
}

/** `tab` is another tab of this browser, and `remote` another person. */
export type Origin = 'user' | 'history' | 'tab' | 'remote' | 'load';

export interface Commit {
  readonly changes: readonly Change[];
  readonly origin: Origin;
  /** For each change, the element's slot. */
  readonly slots: readonly number[];
}

export interface Edit {
  readonly put?: Iterable<ElementRecord>;
  readonly remove?: Iterable<Id>;
}

const isFinitelyPlaced = ({ localTransform: t, width, height }: ElementRecord): boolean =>
  Number.isFinite(t[0] + t[1] + t[2] + t[3] + t[4] + t[5] + width + height);

/**
 * The board's records, and the only way to change them. Each id that it has ever held has a slot, a small
 * number by which others can keep what they derive in arrays.
 */
export class Store {
  readonly committed = new Signal<Commit>();
  /** The user's own edits are then passed over. Those from elsewhere still apply. */
  isReadOnly = false;
  private readonly slots = new Map<Id, number>();
  private readonly ids: Id[] = [];
  private readonly records: (ElementRecord | undefined)[] = [];
  /** Where in a transaction's list each slot was last staged. It counts only if the list agrees. */
  private readonly stagedAt: number[] = [];
  private lastSlot = -1;
  private count = 0;

  get size(): number {
    return this.count;
  }

  get(id: Id): ElementRecord | undefined {
    const slot = this.slotOf(id);
    return slot === undefined ? undefined : this.records[slot];
  }

  /** Large edits mostly come in the order in which their elements were made, which spares the hashing. */
  slotOf(id: Id): number | undefined {
    if (this.ids[this.lastSlot + 1] === id) return ++this.lastSlot;
    const slot = this.slots.get(id);
    if (slot !== undefined) this.lastSlot = slot;
    return slot;
  }

  all(): Iterable<ElementRecord> {
    return this.records.filter((record) => record !== undefined);
  }

  /** Applies the whole edit or, if it throws, none of it. An edit that changes nothing yields no commit. */
  transact({ put = [], remove = [] }: Edit, origin: Origin = 'user'): Commit | undefined {
    if (this.isReadOnly && (origin === 'user' || origin === 'history')) return undefined;
    const { records, stagedAt } = this;
    const stagedSlots: number[] = [];
    const staged: (ElementRecord | undefined)[] = [];
    const isStaged = (slot: number): boolean =>
      stagedAt[slot]! < staged.length && stagedSlots[stagedAt[slot]!] === slot;
    const stage = (slot: number | undefined, record: ElementRecord | undefined): void => {
      if (slot === undefined) return;
      if (!isStaged(slot)) stagedAt[slot] = stagedSlots.push(slot) - 1;
      staged[stagedAt[slot]!] = record;
    };
    for (const record of put) stage(this.slotOf(record.id) ?? this.addSlot(record.id), record);
    for (const id of remove) stage(this.slotOf(id), undefined);

    const parentAfter = (id: Id): Id | undefined => {
      const slot = this.slots.get(id);
      return slot === undefined
        ? undefined
        : (isStaged(slot) ? staged[stagedAt[slot]!] : records[slot])?.parent;
    };
    const changes: Change[] = [];
    const slots: number[] = [];
    for (let i = 0; i < staged.length; i++) {
      const [slot, after] = [stagedSlots[i]!, staged[i]];
      const [id, before] = [this.ids[slot]!, records[slot]];
      if (isSameRecord(before, after)) continue;
      if (after && !isFinitelyPlaced(after)) {
        throw new Error(`Element ${id} would have a position or size that is not a finite number.`);
      }
      if (after?.parent !== undefined && after.parent !== before?.parent)
        this.refuseCycle(after, parentAfter);
      changes.push({ id, before, after });
      slots.push(slot);
    }
    if (changes.length === 0) return undefined;

    changes.forEach(({ before, after }, i) => {
      records[slots[i]!] = after;
      this.count += Number(!before) - Number(!after);
    });
    const commit = { changes, origin, slots };
    this.committed.emit(commit);
    return commit;
  }

  private addSlot(id: Id): number {
    this.slots.set(id, this.ids.length);
    this.records.push(undefined);
    this.stagedAt.push(0);
    return this.ids.push(id) - 1;
  }

  private refuseCycle(record: ElementRecord, parentOf: (id: Id) => Id | undefined): void {
    let stepsLeft = this.ids.length;
    for (let id = record.parent; id !== undefined; id = parentOf(id)) {
      if (id === record.id || stepsLeft-- === 0)
        throw new Error(`Element ${record.id} would be inside itself.`);
    }
  }
}

/** What most often differs is looked at first. */
function isSameRecord(a: ElementRecord | undefined, b: ElementRecord | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.order !== b.order || a.parent !== b.parent || a.localTransform[4] !== b.localTransform[4])
    return false;
  return isDeepEqual(a.props, b.props) && isDeepEqual(a, b);
}
