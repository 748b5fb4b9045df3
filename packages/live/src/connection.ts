import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { Signal } from '@warpboard/editor-utils';
import type * as Y from 'yjs';
import { Closing, HEARTBEAT_MS, SUBPROTOCOL, type ClientMessage, type ServerMessage } from './protocol';

const RETRY_MS = { first: 250, most: 4000, refused: 15_000 };
/** A large board comes as one message, and nothing is heard until its end. */
const SILENCE_MS = { usual: 4 * HEARTBEAT_MS, loading: 600_000 };

/** Whether a Yjs update with this origin came over a connection. */
export const isFromServer = (origin: unknown): boolean => origin instanceof HocuspocusProvider;

export interface ConnectionOptions {
  /** The board's address on the server, which ends in its id. */
  readonly url: string;
  readonly token: string;
  readonly doc: Y.Doc;
  /** For Node 20, which has none. */
  readonly WebSocket?: typeof WebSocket;
}

export interface Refusal {
  /** The link no longer leads to a board. Otherwise a limit was passed. */
  readonly isDenial: boolean;
  readonly reason: string;
}

/** Keeps a Yjs document in step with the server, through any number of sockets, and knows how much of it is on the server's disk. */
export class Connection {
  readonly changed = new Signal();
  /** The two copies have been compared, and messages can be sent. */
  readonly opened = new Signal();
  readonly heard = new Signal<ServerMessage>();
  state: 'connecting' | 'open' | 'offline' = 'connecting';
  /** Stands until the server has taken the board again. */
  refusal: Refusal | undefined;

  private provider: HocuspocusProvider | undefined;
  /** Counts of this side's updates. */
  private made = 0;
  private asked = 0;
  private saved = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ConnectionOptions) {
    options.doc.on('update', this.onUpdate);
    this.dial();
  }

  get isSaved(): boolean {
    return this.state === 'open' && this.saved === this.made;
  }

  send(message: ClientMessage): void {
    if (this.state === 'open') this.provider!.sendStateless(JSON.stringify(message));
  }

  /** Tries now, if it was waiting to. */
  retry(): void {
    if (!this.provider) this.dial();
  }

  destroy(): void {
    this.options.doc.off('update', this.onUpdate);
    this.hangUp();
  }

  private readonly onUpdate = (_update: Uint8Array, origin: unknown): void => {
    if (isFromServer(origin)) return;
    this.made++;
    // The provider must send the update first.
    queueMicrotask(() => this.askToSave());
    this.changed.emit();
  };

  private askToSave(): void {
    if (this.state === 'open' && this.asked === this.saved && this.saved < this.made)
      this.send({ save: (this.asked = this.made) });
  }

  /** Each attempt has a provider of its own, whose reconnecting would know nothing of refusals. */
  private dial(): void {
    const { url, token, doc, WebSocket: Socket = WebSocket } = this.options;
    const socket = new HocuspocusProviderWebsocket({
      url,
      autoConnect: false,
      maxAttempts: 1,
      messageReconnectTimeout: SILENCE_MS.loading,
      WebSocketPolyfill: class extends Socket {
        constructor(address: string) {
          super(address, [SUBPROTOCOL, token]);
          // In Node an error with no listener is thrown. A close always follows it.
          this.addEventListener('error', () => undefined);
        }
      },
      onMessage: () => this.expectWithin(this.state === 'open' ? SILENCE_MS.usual : SILENCE_MS.loading),
      onClose: ({ event }) => this.lose(event),
    });
    this.provider = new HocuspocusProvider({
      websocketProvider: socket,
      name: url.slice(url.lastIndexOf('/') + 1),
      document: doc,
      awareness: null,
      onAuthenticationFailed: () => this.lose(),
      onSynced: () => this.open(),
      onStateless: ({ payload }) => this.hear(JSON.parse(payload) as ServerMessage),
    });
    this.provider.attach();
    socket.connect().catch(() => undefined);
    this.expectWithin(SILENCE_MS.usual);
  }

  private open(): void {
    this.state = 'open';
    if (this.refusal?.isDenial) this.refusal = undefined;
    // The handshake has sent all that the server lacked.
    this.made++;
    this.asked = this.saved;
    this.askToSave();
    this.opened.emit();
    this.changed.emit();
  }

  private hear(message: ServerMessage): void {
    if (message.saved !== undefined) {
      this.saved = message.saved;
      this.failures = 0;
      this.refusal = undefined;
      this.askToSave();
      this.changed.emit();
    }
    this.heard.emit(message);
  }

  private expectWithin(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), milliseconds);
  }

  private lose({ code, reason = '' }: { code?: number; reason?: string } = {}): void {
    this.hangUp();
    const isRefused = code === Closing.denied || code === Closing.refused;
    if (isRefused) this.refusal = { isDenial: code === Closing.denied, reason };
    const delay = isRefused
      ? RETRY_MS.refused
      : Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.failures++);
    // Spread out, so that a server that has just started is not met by everyone at once.
    this.timer = setTimeout(() => this.dial(), delay * (0.5 + Math.random() / 2));
    this.changed.emit();
  }

  private hangUp(): void {
    const { provider } = this;
    clearTimeout(this.timer);
    this.state = 'offline';
    this.provider = undefined;
    provider?.configuration.websocketProvider.destroy();
    provider?.destroy();
  }
}
