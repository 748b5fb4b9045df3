import { MessageType, type Connection } from '@hocuspocus/server';
import {
  Closing,
  MAX_PRESENCE_LENGTH,
  type ClientMessage,
  type Role,
  type ServerMessage,
} from '@warpboard/live/protocol';
import * as decoding from 'lib0/decoding';
import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { messageYjsSyncStep1, messageYjsSyncStep2 } from 'y-protocols/sync';
import * as Y from 'yjs';
import * as z from 'zod/mini';
import { Allowance } from './allowance';
import type { Room } from './room';

export const FAULTY = 'The server could not read a message.';
const MESSAGES = { burst: 2000, perSecond: 300 };
/** The longest presence, with every character escaped. */
const MAX_STATELESS_BYTES = 8 * MAX_PRESENCE_LENGTH;
const BYTES_PER_SECOND = 5e6;
/** Heartbeats that may pass with no sign of life. */
const PATIENCE = 4;

const messageSchema = z.object({
  save: z.optional(z.number()),
  presence: z.optional(z.string().check(z.maxLength(MAX_PRESENCE_LENGTH))),
});

export interface Admission {
  readonly board: string;
  readonly role: Role;
  readonly tokenHash: string;
}

/** One socket. It stands between the client and Hocuspocus, which is given the handshake and nothing else. */
export class Member {
  readonly key = randomBytes(8).toString('base64url');
  presence: string | undefined;
  /** Until the handshake has brought the client's board, later updates would lack their footing. */
  private hasCompared = false;
  private room: Room | undefined;
  private connection: Connection | undefined;
  private toHocuspocus: (data: Buffer) => void = () => undefined;
  private hasGreeted = false;
  private stateRequest: Buffer | undefined;
  private readonly messages = new Allowance(MESSAGES.burst, MESSAGES.perSecond);
  private readonly bytes: Allowance;
  private traffic = { read: 0, quietBeats: 0 };

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Socket,
    readonly admission: Admission,
    private readonly maxBytes: number,
    private readonly log: Logger,
  ) {
    this.bytes = new Allowance(2 * maxBytes, BYTES_PER_SECOND);
  }

  get canEdit(): boolean {
    return this.admission.role !== 'viewer';
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** The client is slower than what it is being sent. */
  get isBehind(): boolean {
    return this.socket.bufferedAmount > MAX_PRESENCE_LENGTH;
  }

  /** Takes the place of the listener that Hocuspocus has just put on the socket. */
  intercept(): void {
    this.toHocuspocus = this.socket.listeners('message')[0] as (data: Buffer) => void;
    this.socket.removeAllListeners('message').on('message', (data: Buffer) => {
      if (!this.isOpen) return;
      if (!this.messages.take() || !this.bytes.take(data.length))
        return this.close(Closing.refused, 'Changes were sent too quickly.');
      try {
        this.receive(data);
      } catch {
        this.close(Closing.refused, FAULTY);
      }
    });
  }

  enter(room: Room, connection: Connection): void {
    if (!this.isOpen) return connection.close();
    [this.room, this.connection] = [room, connection];
    this.socket.once('close', () => room.leave(this));
    if (this.stateRequest) this.toHocuspocus(this.stateRequest);
    room.join(this);
  }

  send(message: ServerMessage | string): void {
    this.connection?.sendStateless(typeof message === 'string' ? message : JSON.stringify(message));
  }

  close(code: number, reason = ''): void {
    if (!this.isOpen) return;
    this.log[code === Closing.refused ? 'warn' : 'debug'](
      { board: this.admission.board, reason },
      'Closed a socket',
    );
    this.socket.close(code, reason);
  }

  /** Bytes count as life either way, since a ping can wait long behind a large board. */
  beat(): void {
    const [read, unsent] = [this.wire.bytesRead, this.socket.bufferedAmount];
    const isAlive = read > this.traffic.read || unsent > 0;
    this.traffic = { read, quietBeats: isAlive && this.room ? 0 : this.traffic.quietBeats + 1 };
    if (this.traffic.quietBeats > PATIENCE || unsent > 2 * this.maxBytes) this.socket.terminate();
    else this.socket.ping();
  }

  private receive(data: Buffer): void {
    const decoder = decoding.createDecoder(data);
    if (decoding.readVarString(decoder) !== this.admission.board) throw new Error('Another board');
    const type: MessageType = decoding.readVarUint(decoder);

    if (type === MessageType.Auth && !this.hasGreeted) {
      this.hasGreeted = true;
      this.toHocuspocus(data);
    } else if (type === MessageType.Sync)
      this.sync(decoding.readVarUint(decoder), decoding.readVarUint8Array(decoder), data);
    else if (type === MessageType.Stateless && data.length <= MAX_STATELESS_BYTES)
      this.hear(messageSchema.parse(JSON.parse(decoding.readVarString(decoder))));
    else if (type !== MessageType.CLOSE) throw new Error('Unknown message');
  }

  private sync(step: number, payload: Uint8Array, data: Buffer): void {
    if (step === messageYjsSyncStep1) {
      if (this.stateRequest) throw new Error('The board was asked for twice');
      Y.decodeStateVector(payload);
      this.stateRequest = data;
      if (this.room) this.toHocuspocus(data);
    } else if (this.room && (this.hasCompared ||= step === messageYjsSyncStep2) && this.canEdit)
      this.room.offer(this, payload);
  }

  private hear({ save, presence }: ClientMessage): void {
    if (!this.room || !this.hasCompared) return;
    if (presence !== undefined) this.room.setPresence(this, presence);
    if (save !== undefined) this.room.confirmWhenSaved(this, save);
  }
}
