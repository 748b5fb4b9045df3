import { editOf, type AssetHash, type ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import type { StoredRecords } from './blocks';
import type { BoardId, Snapshot } from './database';
import { readSnapshot } from './read-edits';
import type { Saver } from './saver';
import type { Shelf } from './shelf';

export interface SaveState {
  readonly status: 'saved' | 'saving' | 'failed';
  readonly failure?: string | undefined;
}

/** The board that an editor shows, as the browser keeps it. */
export class StoredBoard {
  /** A name that storage does not have yet. */
  private newName: string | undefined;

  constructor(
    private readonly editor: Editor,
    readonly shelf: Shelf,
    readonly id: BoardId,
    private readonly saver: Saver,
  ) {}

  get name(): string | undefined {
    return this.newName ?? this.saver.info?.name;
  }

  /** Whether anything has ever been put on it, or storage cannot tell. */
  get hasContent(): boolean {
    return !!this.saver.info?.revision || this.saver.failure !== undefined;
  }

  get state(): SaveState {
    const { failure, hasUnsaved } = this.saver;
    return { status: failure ? 'failed' : hasUnsaved ? 'saving' : 'saved', failure };
  }

  /** Newest first. */
  get snapshots(): Snapshot[] {
    return this.saver.info?.snapshots.toReversed() ?? [];
  }

  async rename(name: string): Promise<void> {
    this.newName = name;
    this.editor.frames.invalidate();
    await this.shelf.rename(this.id, name);
    await this.saver.catchUp();
    this.newName = undefined;
  }

  /** The board as it is now becomes an earlier version, once it changes. */
  keepVersion(): void {
    this.saver.wantsSnapshot = true;
  }

  readAsset(hash: AssetHash): Promise<Blob | undefined> {
    return this.saver.readAsset(hash);
  }

  /** Lets this board have a picture that another one holds. */
  borrow(hash: AssetHash, lender: BoardId): void {
    this.saver.lenders.set(hash, lender);
  }

  ignoreOtherTabs(ignores: boolean): void {
    this.saver.ignoresOtherTabs = ignores;
  }

  /** Resolves to whether every edit is saved. */
  async flush(): Promise<boolean> {
    await this.saver.work();
    return !this.saver.hasUnsaved;
  }

  readSnapshot({ revision }: Snapshot): Promise<ElementRecord[]> {
    return readSnapshot(this.shelf.database, this.id, revision);
  }

  /** Makes these the board's only records, as one undo step. The present state becomes a snapshot. */
  async restore(records: readonly ElementRecord[]): Promise<void> {
    const { editor } = this;
    await this.saver.work();
    editor.setTool('select');
    const wanted: StoredRecords = new Map([...editor.store.all()].map(({ id }) => [id, undefined]));
    for (const record of records) wanted.set(record.id, record);
    this.saver.wantsSnapshot = true;
    const { state } = editor.selection;
    // Not by `commit`, whose amendments would rework a board that is already whole.
    const commit = editor.store.transact(editOf(editor.store, wanted));
    if (commit) editor.history.record(commit.changes, state);
  }
}
