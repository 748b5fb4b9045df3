import { Closing, type Roster, type ServerMessage } from '@warpboard/live/protocol';
import type { Logger } from 'pino';
import * as Y from 'yjs';
import { BoardLog } from './board-log';
import { roleOf, type Boards } from './boards';
import { FAULTY, type Member } from './member';
import type { News, Relay } from './relay';
import { bytesOf, type Settings } from './settings';
import { isSoundUpdate } from './vet-update';

/** What comes within this time goes out as one message. After a quiet spell, the first goes at once. */
const TICK_MS = 25;

export const DENIED = 'This link no longer works.';

export interface Services {
  readonly settings: Settings;
  readonly boards: Boards;
  readonly relay: Relay;
  readonly log: Logger;
}

/** A loaded board, and those who are on it through this server. */
export class Room {
  readonly stored: BoardLog;
  private readonly members = new Set<Member>();
  private offers: [Member, Uint8Array][] = [];
  private offeredBytes = 0;
  private readonly confirmations = new Map<Member, number>();
  private people: Roster = {};
  private timer: NodeJS.Timeout | undefined;
  private tickedAt = 0;

  constructor(
    private readonly id: string,
    private readonly doc: Y.Doc,
    private readonly services: Services,
    private readonly onDeleted: () => void,
  ) {
    const { boards, log, relay } = services;
    this.stored = new BoardLog(id, doc, boards, log, () => relay.tell(id, { isStored: true }));
  }

  join(member: Member): void {
    this.members.add(member);
    member.send({ you: member.key, people: this.roster });
    this.services.relay.tell(this.id, { wantsPeople: true });
    // Its link may have been revoked while the board was loading.
    void this.refresh();
  }

  leave(member: Member): void {
    this.members.delete(member);
    this.people[member.key] = null;
    this.schedule();
  }

  offer(member: Member, update: Uint8Array): void {
    const { MAX_BOARD_MB } = this.services.settings;
    if (!isSoundUpdate(update)) return member.close(Closing.refused, FAULTY);
    // A handshake repeats all deletions, and someone with nothing new must still get in to a full board.
    const added = Y.parseUpdateMeta(update).to.size > 0 ? update.length : 0;
    if (added > 0 && !this.stored.hasRoomFor(this.offeredBytes + added, bytesOf(MAX_BOARD_MB)))
      return member.close(Closing.refused, `A shared board can hold at most ${MAX_BOARD_MB} MB.`);
    this.offers.push([member, update]);
    this.offeredBytes += added;
    this.schedule();
  }

  confirmWhenSaved(member: Member, count: number): void {
    this.confirmations.set(member, count);
    this.schedule();
  }

  setPresence(member: Member, presence: string): void {
    member.presence = presence;
    this.people[member.key] = { canEdit: member.canEdit, presence };
    this.schedule();
  }

  hear({ isStored, wantsPeople, people, picture }: News): void {
    if (isStored) void this.refresh();
    if (wantsPeople) this.services.relay.tell(this.id, { people: this.roster });
    if (people ?? picture) this.broadcast({ people, picture });
  }

  /** Browsers forget anyone of whom they stop hearing, as when another server has died. */
  beat(): void {
    Object.assign(this.people, this.roster);
    this.broadcast({});
    this.schedule();
    void this.refresh();
  }

  /** Takes in what the database has, and sends away those whose links no longer work. */
  async refresh(): Promise<void> {
    const { boards, log } = this.services;
    const members = [...this.members];
    try {
      const keys = await boards.keysOf(this.id);
      for (const member of members)
        if (!roleOf(keys, member.admission.tokenHash)) member.close(Closing.denied, DENIED);
      if (keys) return await this.stored.read();
      this.stored.isDeleted = true;
      this.onDeleted();
    } catch (error) {
      log.error({ board: this.id, cause: (error as Error).message }, 'A board could not be read');
    }
  }

  /** Resolves once all that has been received is on the disk. */
  save(): Promise<void> {
    this.tick();
    return this.stored.whenWritten();
  }

  private get roster(): Roster {
    return Object.fromEntries(
      [...this.members].flatMap(({ key, canEdit, presence }) =>
        presence ? [[key, { canEdit, presence }]] : [],
      ),
    );
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => this.tick(), Math.max(0, this.tickedAt + TICK_MS - performance.now()));
  }

  private tick(): void {
    clearTimeout(this.timer);
    [this.timer, this.tickedAt] = [undefined, performance.now()];

    const offers = this.offers.splice(0);
    this.offeredBytes = 0;
    // One transaction is one update, which Hocuspocus sends to everyone.
    if (offers.length > 0)
      this.doc.transact(() => offers.forEach(([member, update]) => this.apply(member, update)));

    const confirmations = [...this.confirmations];
    this.confirmations.clear();
    void this.stored.whenWritten().then(() => {
      if (this.stored.isDeleted) return;
      for (const [member, saved] of confirmations) if (member.isOpen) member.send({ saved });
    });

    const { people } = this;
    if (Object.keys(people).length === 0) return;
    this.people = {};
    this.broadcast({ people });
    this.services.relay.tell(this.id, { people });
  }

  private apply(member: Member, update: Uint8Array): void {
    const { store } = this.doc;
    try {
      Y.applyUpdate(this.doc, update);
      // Yjs would keep, without limit, an update that builds on what it has not seen.
      if (store.pendingStructs ?? store.pendingDs) member.close(Closing.resync);
    } catch {
      member.close(Closing.refused, FAULTY);
    }
    store.pendingStructs = store.pendingDs = null;
  }

  private broadcast(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const member of this.members) if (!message.people || !member.isBehind) member.send(text);
  }
}
