import { assetOf, type AssetHash, type ElementRecord } from '@warpboard/document';
import type { Editor } from '@warpboard/editor';
import { Signal } from '@warpboard/editor-utils';
import { MAX_HASHES_ASKED } from '@warpboard/live/protocol';
import { ServerRefusal, type Ask } from './request';

const HASH = /^[\da-f]{64}$/;
const RETRY_MS = 5000;
const TOO_LARGE = 413;

/**
 * Pictures go to the server and come from it by hash, each once. All are fetched, in view or not, so
 * that the copy in this browser is whole without the server.
 */
export class PictureExchange {
  readonly changed = new Signal();
  /** Why the server would not take a picture. */
  refusal: string | undefined;

  /** Those that elements show, and that are not known to be both here and on the server. */
  private readonly unsettled = new Set<AssetHash>();
  /** Not known while offline. */
  private onServer: Set<AssetHash> | undefined;
  private asked = new Set<AssetHash>();
  /** Those that neither side has, or that the server refused. They are tried again when there is news of them. */
  private readonly passedOver = new Set<AssetHash>();
  private readonly downloads = new Map<AssetHash, Promise<Blob | undefined>>();
  private working: Promise<void> | undefined;
  private hasFailed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly running = new AbortController();

  constructor(
    private readonly editor: Editor,
    private readonly ask: Ask,
    private readonly canUpload: boolean,
  ) {
    const { assets, store } = editor;
    const { fetchStored } = assets;
    assets.fetchStored = async (hash) => (await this.readLocal(hash)) ?? this.download(hash);
    const stops = [
      () => (assets.fetchStored = fetchStored),
      assets.added.listen(({ hash }) => {
        if (this.passedOver.delete(hash)) void this.settle();
      }),
      store.committed.listen(({ changes }) => {
        const { size } = this.unsettled;
        for (const { before, after } of changes)
          if (after && after.props.asset !== before?.props.asset) this.note(after);
        if (this.unsettled.size > size) void this.settle();
      }),
    ];
    for (const stop of stops) this.running.signal.addEventListener('abort', stop);
  }

  /** The server may still lack a picture that this browser could give it. */
  get isSending(): boolean {
    if (!this.canUpload || !(this.working ?? this.hasFailed)) return false;
    return [...this.unsettled].some((hash) => !this.onServer?.has(hash) && !this.passedOver.has(hash));
  }

  /** For each new connection, since a server that was restored from a backup has lost pictures. */
  compare(): void {
    this.onServer = new Set();
    this.asked = new Set();
    this.refusal = undefined;
    this.passedOver.clear();
    for (const record of this.editor.store.all()) this.note(record);
    void this.settle();
  }

  arrived(hash: AssetHash): void {
    this.onServer?.add(hash);
    if (this.passedOver.delete(hash) || this.unsettled.has(hash)) void this.settle();
  }

  /** Resolves to whether this browser has every picture that the server has. */
  async fetchAll(): Promise<boolean> {
    this.compare();
    await this.working;
    return !this.hasFailed;
  }

  destroy(): void {
    this.running.abort();
    clearTimeout(this.timer);
  }

  private note(record: ElementRecord): void {
    const hash = assetOf(record);
    if (hash && HASH.test(hash)) this.unsettled.add(hash);
  }

  private async readLocal(hash: AssetHash): Promise<Blob | undefined> {
    return this.editor.assets.peek(hash) ?? this.editor.stored!.readAsset(hash).catch(() => undefined);
  }

  private settle(): Promise<void> {
    return (this.working ??= this.work());
  }

  private async work(): Promise<void> {
    const { signal } = this.running;
    clearTimeout(this.timer);
    await Promise.resolve();
    try {
      for (;;) {
        const hash = [...this.unsettled].find((each) => !this.passedOver.has(each));
        if (!hash || signal.aborted) break;
        if (!this.onServer) break;
        await (this.asked.has(hash)
          ? this.exchange(hash, this.onServer)
          : this.enquire(this.onServer, this.asked));
        this.changed.emit();
      }
      this.hasFailed = false;
    } catch (error) {
      this.hasFailed = true;
      if (!signal.aborted && !(error instanceof ServerRefusal && error.status === 403))
        this.timer = setTimeout(() => void this.settle(), RETRY_MS);
    }
    this.working = undefined;
    this.changed.emit();
  }

  /** The server lists nothing unasked, so a picture that has left the board cannot be found by a newcomer. */
  private async enquire(onServer: Set<AssetHash>, asked: Set<AssetHash>): Promise<void> {
    const hashes = [...this.unsettled].filter((hash) => !asked.has(hash)).slice(0, MAX_HASHES_ASKED);
    const response = await this.ask('POST', '/pictures', JSON.stringify(hashes), this.running.signal);
    for (const hash of (await response.json()) as AssetHash[]) onServer.add(hash);
    for (const hash of hashes) asked.add(hash);
  }

  private async exchange(hash: AssetHash, onServer: Set<AssetHash>): Promise<void> {
    let blob = await this.readLocal(hash);
    if (onServer.has(hash)) blob ??= await this.download(hash);
    else if (blob && this.canUpload) blob = await this.upload(hash, blob);

    if (!blob) return void this.passedOver.add(hash);
    await this.editor.stored!.shelf.keepAsset(this.editor.stored!.id, { hash, blob }).catch(() => undefined);
    this.unsettled.delete(hash);
  }

  private async upload(hash: AssetHash, blob: Blob): Promise<Blob | undefined> {
    try {
      await this.ask('PUT', `/pictures/${hash}`, blob, this.running.signal);
      this.onServer?.add(hash);
      return blob;
    } catch (error) {
      if (!(error instanceof ServerRefusal) || error.status !== TOO_LARGE) throw error;
      this.refusal = `Others cannot see one of the pictures. ${error.message}`;
      this.editor.notices.emit({ kind: 'error', text: this.refusal });
      return undefined;
    }
  }

  private download(hash: AssetHash): Promise<Blob | undefined> {
    const { assets } = this.editor;
    const fetchChecked = async (): Promise<Blob | undefined> => {
      const response = await this.ask('GET', `/pictures/${hash}`, undefined, this.running.signal);
      const file = new Blob([await response.blob()], { type: response.headers.get('picture-type') ?? '' });
      const asset = await assets.copyAndHash(file);
      if (asset.hash !== hash) return undefined;
      assets.keep(asset);
      return asset.blob;
    };
    // Asking for one that has not been uploaded yet would only fill the console with errors.
    if (!this.onServer?.has(hash)) return Promise.resolve(undefined);
    if (!this.downloads.has(hash))
      this.downloads.set(
        hash,
        fetchChecked().finally(() => this.downloads.delete(hash)),
      );
    return this.downloads.get(hash)!;
  }
}
