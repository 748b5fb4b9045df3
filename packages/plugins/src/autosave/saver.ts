import type { ElementRecord, Id } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { BoardDatabase, Unsaved } from './board-database';
import type { Rescue } from './rescue';

const RETRY_MS = 5000;
/** More would not fit in localStorage, and trying would hold up the page. */
const MAX_RESCUED_RECORDS = 5000;

/** No record means deleted. */
export type RescuedEdits = { readonly id: Id; readonly record?: ElementRecord | undefined }[];

export function readRescued(rescue: Rescue<RescuedEdits>): Unsaved['records'] {
  const edits = rescue.read();
  return new Map(Array.isArray(edits) ? edits.filter(Boolean).map(({ id, record }) => [id, record]) : []);
}

const nothing = (): Unsaved => ({ records: new Map(), assets: new Map() });
const merged = (earlier: Unsaved, later: Unsaved): Unsaved => ({
  records: new Map([...earlier.records, ...later.records]),
  assets: new Map([...earlier.assets, ...later.assets]),
});

/** Writes each commit as soon as the write before it is done. What fails to save is kept and tried again. */
export class Saver {
  /** Why the last write failed, until one succeeds. */
  failure: string | undefined;
  isWriting = false;
  private unsaved = nothing();
  private writing = nothing();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly database: BoardDatabase,
    private readonly rescue: Rescue<RescuedEdits>,
  ) {
    editor.assets.added.listen(({ hash, blob }) => this.unsaved.assets.set(hash, blob));
    editor.store.committed.listen(({ changes, origin }) => {
      if (origin === 'load') return;
      for (const { id, after } of changes) this.unsaved.records.set(id, after);
      void this.save();
    });
  }

  /** Saves what an earlier page could not. */
  resume(records: Unsaved['records']): void {
    this.unsaved = merged({ ...nothing(), records }, this.unsaved);
    void this.save();
  }

  /** Returns whether the page can now close without losing an edit. */
  prepareToClose(): boolean {
    const { records, assets } = merged(this.writing, this.unsaved);
    if (records.size === 0) return true;
    if (records.size > MAX_RESCUED_RECORDS || assets.size > 0) return false;
    // Another tab may have just left some too.
    const all = new Map([...readRescued(this.rescue), ...records]);
    return this.rescue.keep([...all].map(([id, record]) => ({ id, record })));
  }

  stop(): void {
    clearTimeout(this.retry);
  }

  private async save(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    this.stop();
    // Commits made in the same task go in the same write.
    await Promise.resolve();
    while (this.unsaved.records.size > 0) {
      this.writing = this.unsaved;
      this.unsaved = nothing();
      try {
        await this.database.write(this.writing);
        this.failure = undefined;
      } catch (error) {
        this.unsaved = merged(this.writing, this.unsaved);
        this.failure = describeFailure(error);
        this.retry = setTimeout(() => void this.save(), RETRY_MS);
        break;
      }
    }
    this.writing = nothing();
    this.isWriting = false;
    if (this.failure === undefined) this.rescue.clear();
    this.editor.frames.invalidate();
  }
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'QuotaExceededError') return "The browser's storage is full.";
  return error.name === 'VersionError' ? 'It was saved by a newer version of Warpboard.' : error.message;
}
