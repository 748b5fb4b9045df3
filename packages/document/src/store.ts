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
}

export interface Edit {
  readonly put?: Iterable<ElementRecord>;
  readonly remove?: Iterable<Id>;
}

const isFinitelyPlaced = ({ localTransform, width, height }: ElementRecord): boolean =>
  localTransform.every(Number.isFinite) && Number.isFinite(width) && Number.isFinite(height);

/** The board's records, and the only way to change them. */
export class Store {
  readonly committed = new Signal<Commit>();
  /** The user's own edits are then passed over. Those from elsewhere still apply. */
  isReadOnly = false;
  private readonly records = new Map<Id, ElementRecord>();

  get size(): number {
    return this.records.size;
  }

  get(id: Id): ElementRecord | undefined {
    return this.records.get(id);
  }

  all(): Iterable<ElementRecord> {
    return this.records.values();
  }

  /** Applies the whole edit or, if it throws, none of it. An edit that changes nothing yields no commit. */
  transact({ put = [], remove = [] }: Edit, origin: Origin = 'user'): Commit | undefined {
    if (this.isReadOnly && (origin === 'user' || origin === 'history')) return undefined;
    const staged = new Map<Id, ElementRecord | undefined>();
    for (const record of put) staged.set(record.id, record);
    for (const id of remove) staged.set(id, undefined);

    const changes: Change[] = [];
    for (const [id, after] of staged) {
      const before = this.records.get(id);
      if (isDeepEqual(before, after)) continue;
      if (after && !isFinitelyPlaced(after)) {
        throw new Error(`Element ${id} would have a position or size that is not a finite number.`);
      }
      if (after?.parent !== undefined && after.parent !== before?.parent) this.refuseCycle(after, staged);
      changes.push({ id, before, after });
    }
    if (changes.length === 0) return undefined;

    for (const { id, after } of changes) {
      if (after) this.records.set(id, after);
      else this.records.delete(id);
    }
    const commit = { changes, origin };
    this.committed.emit(commit);
    return commit;
  }

  private refuseCycle(record: ElementRecord, staged: Map<Id, ElementRecord | undefined>): void {
    let stepsLeft = this.records.size + staged.size;
    for (let id = record.parent; id !== undefined; id = (staged.has(id) ? staged : this).get(id)?.parent) {
      if (id === record.id || stepsLeft-- === 0)
        throw new Error(`Element ${record.id} would be inside itself.`);
    }
  }
}
