import { createIdSource } from '@warpboard/document';
import { Signal } from '@warpboard/editor-utils';
import { fromBase64, toBase64 } from 'lib0/buffer';
import * as Y from 'yjs';
import type { BoardId, Shelf } from '../autosave';
import { describeFailure } from '../autosave/database';
import { Rescue } from '../autosave/rescue';

const PREFIX = 'live/';
/** What came from the server is safe there, and can wait. */
const LAZY_MS = 1000;
const RETRY_MS = 3000;
const MAX_ROWS = { opening: 100, working: 3000 };
const MAX_RESCUED_BYTES = 1e6;

/**
 * A shared board's Yjs updates in this browser's storage. Each tab adds rows of its own and passes them on
 * to the others, so that edits made offline outlast a reload and show in every tab.
 */
export class Journal {
  readonly changed = new Signal();
  /** Why storage last failed, until it works again. */
  failure: string | undefined;

  private readonly page = createIdSource()();
  private written = 0;
  /** The rows that the document holds. */
  private readonly known = new Set<string>();
  private unwritten: { update: Uint8Array; isOwn: boolean }[] = [];
  private writing: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly channel: BroadcastChannel;
  private readonly rescue: Rescue<string>;
  private readonly open = new AbortController();

  /** `isOwn` tells, from an update's origin, whether it was made here. */
  constructor(
    private readonly shelf: Shelf,
    private readonly id: BoardId,
    private readonly doc: Y.Doc,
    isOwn: (origin: unknown) => boolean,
  ) {
    const { signal } = this.open;
    this.rescue = new Rescue(`warpboard/${id}/live/`);
    this.channel = new BroadcastChannel(`warpboard/${id}/live`);
    this.channel.onmessage = ({ data: [name, update] }: MessageEvent<[string, Uint8Array]>) =>
      this.take(name, update);

    doc.on('update', (update: Uint8Array, origin: unknown) => {
      if (origin === this || signal.aborted) return;
      this.unwritten.push({ update, isOwn: isOwn(origin) });
      if (isOwn(origin)) void this.flush();
      else this.timer ??= setTimeout(() => void this.flush(), LAZY_MS);
    });
    addEventListener('beforeunload', (event) => this.prepareToClose() || event.preventDefault(), { signal });
    // A frozen page hears nothing of other tabs.
    document.addEventListener(
      'visibilitychange',
      () => void (document.hidden ? this.prepareToClose() : this.read().catch(() => undefined)),
      { signal },
    );
  }

  get isBusy(): boolean {
    return this.writing !== undefined;
  }

  /** Fills the document with what is stored, and with what closing pages could not store. */
  async load(): Promise<void> {
    await this.read();
    for (const rescued of this.rescue.read()) Y.applyUpdate(this.doc, fromBase64(rescued));
    if (this.known.size > MAX_ROWS.opening) void this.flush(true);
    if (this.unwritten.length === 0) this.rescue.clear();
  }

  /** Resolves when all is written, or when that has failed. */
  flush(compacts = false): Promise<void> {
    return (this.writing ??= this.write(compacts));
  }

  async erase(): Promise<void> {
    this.unwritten = [];
    await this.writing;
    this.rescue.read();
    this.rescue.clear();
    await this.shelf.database.write(['extras'], (transaction) =>
      transaction.objectStore('extras').delete(this.range),
    );
  }

  async close(): Promise<void> {
    this.open.abort();
    this.channel.onmessage = null;
    this.prepareToClose();
    await this.flush();
    clearTimeout(this.timer);
    this.channel.close();
  }

  private get range(): IDBKeyRange {
    return IDBKeyRange.bound([this.id, PREFIX], [this.id, `${PREFIX}\uffff`]);
  }

  private take(name: string, update: Uint8Array): void {
    if (this.known.size < this.known.add(name).size) Y.applyUpdate(this.doc, update, this);
  }

  private async read(): Promise<void> {
    const rows = await this.shelf.database.read(['extras'], async (transaction) => {
      const extras = transaction.objectStore('extras');
      const keys = (await extras.getAllKeys(this.range)).filter(([, name]) => !this.known.has(name));
      return Promise.all(keys.map(async (key) => [key[1], (await extras.get(key)) as Uint8Array] as const));
    });
    this.doc.transact(() => rows.forEach(([name, update]) => this.take(name, update)), this);
  }

  /** Returns whether the page can now close without losing an edit. */
  private prepareToClose(): boolean {
    const updates = this.unwritten.map(({ update }) => update);
    const size = updates.reduce((sum, { length }) => sum + length, 0);
    const isKept =
      size === 0 ||
      (size <= MAX_RESCUED_BYTES && this.rescue.keep(toBase64(Y.mergeUpdates(updates)), this.page));
    return isKept || !this.unwritten.some(({ isOwn }) => isOwn);
  }

  private async write(compacts: boolean): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    // Updates made in the same task go in the same row.
    await Promise.resolve();
    try {
      for (let isDue = compacts || this.unwritten.length > 0; isDue; compacts = false) {
        await this.writeRow(compacts || this.known.size > MAX_ROWS.working);
        isDue = this.unwritten.some(({ isOwn }) => isOwn);
      }
      this.failure = undefined;
      this.rescue.clear();
    } catch (error) {
      this.failure = describeFailure(error);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.flush(), RETRY_MS);
    }
    this.writing = undefined;
    this.changed.emit();
  }

  /** A compacting row holds the whole document, and takes the place of the rows that went into it. */
  private async writeRow(compacts: boolean): Promise<void> {
    const { id, unwritten, known } = this;
    const count = unwritten.length;
    const replaced = compacts ? [...known] : [];
    const update = compacts
      ? Y.encodeStateAsUpdate(this.doc)
      : Y.mergeUpdates(unwritten.map((each) => each.update));
    // Rows are read in the order of their names, and Yjs is quickest when that is the order of their making.
    const name = `${PREFIX}${compacts ? 0 : Date.now()}-${this.page}-${this.written++}`;

    await this.shelf.database.write(['extras'], (transaction) => {
      const extras = transaction.objectStore('extras');
      return Promise.all([
        extras.put(update, [id, name]),
        ...replaced.map((old) => extras.delete([id, old])),
      ]);
    });
    unwritten.splice(0, count);
    for (const old of replaced) known.delete(old);
    known.add(name);
    this.channel.postMessage([name, update]);
  }
}
