import type { Id } from '@warpboard/document';
import type { ViewModel } from './view-model';

const NOBODY: ReadonlySet<ViewModel> = new Set();

/** Who took their place, or their form, from whom. Records only point one way, so the way back is noted as it is read. */
export class Followers {
  private readonly byLeader = new Map<Id, Set<ViewModel>>();
  private readonly leaders = new Map<ViewModel, Id[]>();

  get all(): ViewModel[] {
    return [...this.leaders.keys()];
  }

  get isEmpty(): boolean {
    return this.leaders.size === 0;
  }

  of(leader: Id): ReadonlySet<ViewModel> {
    return (this.isEmpty ? undefined : this.byLeader.get(leader)) ?? NOBODY;
  }

  has(follower: ViewModel): boolean {
    return !this.isEmpty && this.leaders.has(follower);
  }

  leadersOf(follower: ViewModel): readonly Id[] {
    return this.leaders.get(follower) ?? [];
  }

  note(follower: ViewModel, leader: Id): void {
    this.byLeader.set(leader, (this.byLeader.get(leader) ?? new Set()).add(follower));
    this.leaders.set(follower, [...this.leadersOf(follower), leader]);
  }

  forget(follower: ViewModel): void {
    if (this.isEmpty) return;
    for (const leader of this.leadersOf(follower)) {
      const followers = this.byLeader.get(leader);
      followers?.delete(follower);
      if (followers?.size === 0) this.byLeader.delete(leader);
    }
    this.leaders.delete(follower);
  }
}
