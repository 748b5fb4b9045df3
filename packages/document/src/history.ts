import { isDeepEqual } from './record';
import { combine, revert } from './revert';
import type { Change, Store } from './store';

const MAX_STEPS = 500;

interface Step<State> {
  readonly changes: readonly Change[];
  /** What the user had in hand, such as the selection, just before the changes. */
  readonly state: State;
  readonly mergeKey?: unknown;
}

/** Undo and redo of the user's own commits. */
export class History<State> {
  private readonly undoSteps: Step<State>[] = [];
  private readonly redoSteps: Step<State>[] = [];

  constructor(private readonly store: Store) {}

  get canUndo(): boolean {
    return this.undoSteps.length > 0;
  }

  get canRedo(): boolean {
    return this.redoSteps.length > 0;
  }

  /** Changes recorded in a row under one `mergeKey`, as when typing, are undone as one. */
  record(changes: readonly Change[], state: State, mergeKey?: unknown): void {
    this.redoSteps.length = 0;
    const merges = mergeKey !== undefined && this.undoSteps.at(-1)?.mergeKey === mergeKey;
    const earlier = merges ? this.undoSteps.pop() : undefined;
    const step = earlier
      ? { ...earlier, changes: squash(earlier.changes, changes) }
      : { changes, state, mergeKey };
    if (step.changes.length > 0) this.undoSteps.push(step);
    if (this.undoSteps.length > MAX_STEPS) this.undoSteps.shift();
  }

  /** Returns the state to go back to, if there was anything to undo. */
  undo(state: State): State | undefined {
    return this.travel(this.undoSteps, this.redoSteps, state);
  }

  redo(state: State): State | undefined {
    return this.travel(this.redoSteps, this.undoSteps, state);
  }

  private travel(from: Step<State>[], to: Step<State>[], state: State): State | undefined {
    // A step that others have wholly overwritten is passed over.
    for (let step = from.pop(); step; step = from.pop()) {
      const commit = this.store.transact(revert(this.store, step.changes), 'history');
      if (!commit) continue;
      to.push({ changes: commit.changes, state });
      return step.state;
    }
    return undefined;
  }
}

function squash(earlier: readonly Change[], later: readonly Change[]): Change[] {
  const byId = new Map(earlier.map((change) => [change.id, change]));
  for (const change of later) {
    const first = byId.get(change.id);
    byId.set(change.id, first ? combine(first, change) : change);
  }
  return [...byId.values()].filter(({ before, after }) => !isDeepEqual(before, after));
}
