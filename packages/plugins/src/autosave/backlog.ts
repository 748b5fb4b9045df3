import type { Change, Id } from '@warpboard/document';

/** The commits that storage does not have yet, oldest first. Adding one costs nothing, however large it is. */
export class Backlog {
  private batches: (readonly Change[])[] = [];

  get isEmpty(): boolean {
    return this.batches.length === 0;
  }

  /** At least as many as there are elements in it. */
  get size(): number {
    return this.batches.reduce((sum, { length }) => sum + length, 0);
  }

  add(changes: readonly Change[]): void {
    if (changes.length > 0) this.batches.push(changes);
  }

  /** Puts changes that were taken back in front. */
  putBack(changes: readonly Change[]): void {
    if (changes.length > 0) this.batches.unshift(changes);
  }

  /** One change for each element. */
  take(): readonly Change[] {
    const batches = this.batches.splice(0);
    return batches.length === 1 ? batches[0]! : squashed(batches);
  }

  /** The same with some earlier changes, and without taking them. */
  after(earlier: readonly Change[]): readonly Change[] {
    return squashed([earlier, ...this.batches]);
  }
}

function squashed(batches: readonly (readonly Change[])[]): Change[] {
  const byId = new Map<Id, Change>();
  for (const batch of batches) {
    for (const change of batch) {
      const first = byId.get(change.id);
      byId.set(change.id, first ? { ...change, before: first.before } : change);
    }
  }
  return [...byId.values()];
}
