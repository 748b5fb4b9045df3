import { takingTurns } from '@warpboard/editor-utils';
import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import * as Y from 'yjs';
import type { Boards } from './boards';

/** Between writes, so that a busy board costs the disk no more than twenty a second. */
const PAUSE_MS = 50;
const RETRY_MS = 1000;
const MAX_ROWS = 1000;
/** Compacting leaves the newest rows, so that a slow writer can never take the number of a deleted one. */
const KEPT_ROWS = 100;
const MEASURE_MS = 5000;

/** Keeps a loaded board and its stored log the same: it writes what is new here, and reads what other servers wrote. */
export class BoardLog {
  /** There is no longer anywhere to write to. */
  isDeleted = false;

  /** The last row that the document holds, with all before it. */
  private seq = 0;
  private rows = 0;
  private bytes = 0;
  private measuredAt = -Infinity;
  private unwritten: Uint8Array[] = [];
  /** Called when all that the document has now is written. */
  private waiting: (() => void)[] = [];
  private isWriting = false;
  private readonly inTurn = takingTurns();
  private nextRead: Promise<void> | undefined;

  constructor(
    private readonly id: string,
    private readonly doc: Y.Doc,
    private readonly boards: Boards,
    private readonly log: Logger,
    private readonly onWritten: () => void,
  ) {
    doc.on('update', (update: Uint8Array, origin: unknown) => {
      this.bytes += update.length;
      if (origin === this) return;
      this.unwritten.push(update);
      void this.write();
    });
  }

  /** Overwritten values take no room, so the running count is put right before anything is refused. */
  hasRoomFor(added: number, limit: number): boolean {
    if (this.bytes + added > limit && performance.now() - this.measuredAt > MEASURE_MS) this.measure();
    return this.bytes + added <= limit;
  }

  /** It waits for as long as the database is down. */
  whenWritten(): Promise<void> {
    if (!this.isWriting) return Promise.resolve();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Reads take turns, and all who ask during one share the next. */
  read(): Promise<void> {
    this.nextRead ??= this.inTurn(async () => {
      this.nextRead = undefined;
      const rows = await this.boards.updatesAfter(this.id, this.seq);
      this.doc.transact(() => rows.forEach(({ data }) => Y.applyUpdate(this.doc, data)), this);
      this.seq = Math.max(this.seq, rows.at(-1)?.seq ?? 0);
      this.rows += rows.length;
    });
    return this.nextRead;
  }

  private measure(): Uint8Array {
    const state = Y.encodeStateAsUpdate(this.doc);
    [this.bytes, this.measuredAt] = [state.length, performance.now()];
    return state;
  }

  private async write(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    while (this.unwritten.length > 0 && !this.isDeleted) {
      const [update, waiting] = [Y.mergeUpdates(this.unwritten.splice(0)), this.waiting.splice(0)];
      try {
        const seq = await this.boards.append(this.id, update);
        if (seq === this.seq + 1) [this.seq, this.rows] = [seq, this.rows + 1];
        this.onWritten();
        if (this.unwritten.length === 0) waiting.push(...this.waiting.splice(0));
        for (const resolve of waiting) resolve();
        if (this.rows > MAX_ROWS) await this.compact();
        await delay(PAUSE_MS);
      } catch (error) {
        this.log.error({ board: this.id, cause: (error as Error).message }, 'A board could not be saved');
        this.unwritten.unshift(update);
        this.waiting.unshift(...waiting);
        await delay(RETRY_MS);
      }
    }
    this.isWriting = false;
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private async compact(): Promise<void> {
    this.rows = KEPT_ROWS;
    await this.boards.compact(this.id, this.seq - KEPT_ROWS, this.measure());
  }
}
