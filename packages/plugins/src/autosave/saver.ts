import { assetOf, createIdSource, editOf, replay, type AssetHash, type Change } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Backlog } from './backlog';
import { isRecord } from './blocks';
import { describeFailure, type BoardId, type BoardInfo } from './database';
import { readSince } from './read-edits';
import { Rescue } from './rescue';
import type { Shelf } from './shelf';
import { BoardVanished, writeEdits } from './write-edits';

const RETRY_MS = 3000;
const LARGE_SAVE = 500;
const MAX_WAIT_MS = 700;
/** More would not fit in localStorage, and trying would hold up the page. */
const MAX_RESCUED_CHANGES = 2500;

interface Rescued {
  readonly writer: BoardInfo['writers'][number];
  readonly changes: readonly Change[];
}

/** Whether the changes delete several elements, and at least as many as they leave. */
const isSweeping = (changes: readonly Change[], left: number): boolean =>
  changes.length >= left &&
  changes.reduce((count, { after }) => count + Number(!after), 0) >= Math.max(2, left);

/**
 * Keeps an editor and a stored board the same. It writes each commit as soon as the write before is done, reads
 * what other tabs have written, and keeps trying whatever fails. Storage decides the order of two tabs' edits.
 */
export class Saver {
  info: BoardInfo | undefined;
  /** Why storage last failed, until it works again. */
  failure: string | undefined;
  /** The next write keeps the board as it was before it. */
  wantsSnapshot = false;
  /** Tabs on a shared board hear of each other's edits in another way, which knows their true order. */
  ignoresOtherTabs = false;

  /** The boards from which pictures have been pasted. */
  readonly lenders = new Map<AssetHash, BoardId>();
  private readonly backlog = new Backlog();
  private writing: readonly Change[] | undefined;
  /** The revision of which the editor holds everything. */
  private known = 0;
  private mayBeBehind = true;
  private working: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;
  private readonly page = createIdSource()();
  private commits = 0;
  private readonly rescue: Rescue<Rescued>;
  private hasResumed = false;
  private readonly storedAssets = new Set<AssetHash>();
  /** Pictures that elements show, whose files have not come yet or have come since. */
  private readonly lateAssets = new Map<AssetHash, 'awaited' | 'arrived'>();

  constructor(
    private readonly editor: Editor,
    private readonly shelf: Shelf,
    private readonly id: BoardId,
  ) {
    this.rescue = new Rescue(`warpboard/${id}/edits/`);
    editor.store.committed.listen(({ changes, origin }) => {
      if (origin === 'load' || origin === 'tab') return;
      this.commits++;
      this.wantsSnapshot ||= isSweeping(changes, editor.store.size);
      this.backlog.add(changes);
      void this.work();
    });
    editor.assets.added.listen(({ hash }) => {
      if (!this.lateAssets.has(hash)) return;
      this.lateAssets.set(hash, 'arrived');
      void this.work();
    });
  }

  get isBusy(): boolean {
    return this.working !== undefined;
  }

  get hasUnsaved(): boolean {
    return (
      !this.backlog.isEmpty || this.writing !== undefined || [...this.lateAssets.values()].includes('arrived')
    );
  }

  /** Takes in what storage has that the editor lacks. The first call loads the board. */
  catchUp(): Promise<void> {
    this.mayBeBehind = true;
    return this.work();
  }

  /** Resolves when all is saved, or when that has failed. */
  work(): Promise<void> {
    return (this.working ??= this.run());
  }

  /** Returns whether the page can now close without losing an edit. */
  prepareToClose(): boolean {
    if (!this.hasUnsaved) return true;
    if (this.backlog.size + (this.writing?.length ?? 0) > MAX_RESCUED_CHANGES) return false;
    const changes = this.backlog.after(this.writing ?? []);
    const isKept = this.rescue.keep({ writer: [this.page, this.commits], changes }, this.page);
    return isKept && this.newAssetsIn(changes).size === 0 && this.failure === undefined;
  }

  async readAsset(hash: AssetHash): Promise<Blob | undefined> {
    const lender = this.lenders.get(hash);
    return (
      (await this.shelf.readAsset(this.id, hash)) ?? (lender ? this.shelf.readAsset(lender, hash) : undefined)
    );
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
  }

  private async run(): Promise<void> {
    clearTimeout(this.retry);
    // Commits made in the same task go in the same write.
    await Promise.resolve();
    // A large save would take time from painting the edit.
    if (this.backlog.size > LARGE_SAVE)
      await Promise.race([
        this.editor.whenSharp(),
        new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
      ]);
    try {
      while ((this.mayBeBehind && !this.isStopped) || this.hasUnsaved) {
        if (this.mayBeBehind) await this.read();
        if (this.hasUnsaved) await this.write();
      }
      this.failure = undefined;
      this.rescue.clear();
    } catch (error) {
      this.failure = describeFailure(error);
      if (!this.isStopped) this.retry = setTimeout(() => void this.catchUp(), RETRY_MS);
    }
    this.working = undefined;
    this.editor.frames.invalidate();
  }

  private async read(): Promise<void> {
    const { store, notices } = this.editor;
    this.mayBeBehind = false;
    const { info, records, isDamaged } = await readSince(this.shelf.database, this.id, this.known).catch(
      (error: unknown) => {
        this.mayBeBehind = true;
        throw error;
      },
    );
    if (records.size > 0 && !this.ignoresOtherTabs) {
      const rebased = this.backlog.take().map((change) => {
        if (!records.has(change.id)) return change;
        const before = records.get(change.id);
        const after = replay(before, change);
        records.set(change.id, after);
        return { id: change.id, before, after };
      });
      this.backlog.putBack(rebased);
      store.transact(editOf(store, records), this.hasResumed ? 'tab' : 'load');
    }
    this.info = info;
    this.known = Math.max(this.known, info?.revision ?? 0);
    if (isDamaged)
      notices.emit({ kind: 'error', text: 'Part of the stored board is damaged and cannot be shown.' });
    if (!this.hasResumed) this.resume();
  }

  /** Makes again the edits that earlier pages could not save. */
  private resume(): void {
    const { store } = this.editor;
    const saved = new Map(this.info?.writers);
    this.hasResumed = true;
    for (const rescued of this.rescue.read()) {
      // A killed browser can bring back a rescue that had been cleared.
      if (!Array.isArray(rescued?.changes) || (saved.get(rescued.writer[0]) ?? -1) >= rescued.writer[1])
        continue;
      const sound = (rescued.changes as Change[]).filter(({ after }) => !after || isRecord(after));
      store.transact(
        editOf(store, new Map(sound.map((change) => [change.id, replay(store.get(change.id), change)]))),
        'remote',
      );
    }
  }

  private async write(): Promise<void> {
    const { editor, shelf, id, known, wantsSnapshot } = this;
    const changes = (this.writing = this.backlog.take());
    const writer = [this.page, this.commits] as const;
    this.wantsSnapshot = false;
    try {
      const assets = await this.fetchAssets(changes);
      this.info = await writeEdits(shelf.database, id, { changes, assets, known, writer, wantsSnapshot });
      for (const hash of assets.keys()) {
        this.storedAssets.add(hash);
        this.lateAssets.delete(hash);
      }
      if (this.info.revision === known + 1) this.known++;
      else this.mayBeBehind = true;
      this.failure = undefined;
      shelf.announce(id);
    } catch (error) {
      this.backlog.putBack(changes);
      this.wantsSnapshot ||= wantsSnapshot;
      if (!(error instanceof BoardVanished)) throw error;
      this.known = 0;
      this.storedAssets.clear();
      this.backlog.add([...editor.store.all()].map((after) => ({ id: after.id, before: undefined, after })));
    } finally {
      this.writing = undefined;
    }
  }

  /** The pictures that the changes bring to the board. */
  private newAssetsIn(changes: readonly Change[]): Set<AssetHash> {
    const hashes = new Set<AssetHash>();
    for (const { before, after } of changes) {
      const hash = after && assetOf(after);
      if (hash && hash !== (before && assetOf(before)) && !this.storedAssets.has(hash)) hashes.add(hash);
    }
    return hashes;
  }

  private async fetchAssets(changes: readonly Change[]): Promise<Map<AssetHash, Blob>> {
    const assets = new Map<AssetHash, Blob>();
    const arrived = [...this.lateAssets].filter(([, state]) => state === 'arrived').map(([hash]) => hash);
    for (const hash of [...this.newAssetsIn(changes), ...arrived]) {
      this.lateAssets.set(hash, 'awaited');
      const blob = this.editor.assets.peek(hash) ?? (await this.readAsset(hash));
      if (!blob) continue;
      assets.set(hash, blob);
      this.lateAssets.set(hash, 'arrived');
    }
    return assets;
  }
}
