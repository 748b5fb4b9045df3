import { Hocuspocus } from '@hocuspocus/server';
import { Closing, HEARTBEAT_MS, SUBPROTOCOL } from '@warpboard/live/protocol';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { roleOf, sha256 } from './boards';
import { Member } from './member';
import type { News } from './relay';
import { DENIED, Room, type Services } from './room';
import { bytesOf } from './settings';

const GOING_AWAY = 1001;
const SERVER_ERROR = 1011;
/** Members watch their own sockets. This is the longest interval that a timer takes. */
const NEVER_MS = 2 ** 31 - 1;

/** The sockets of this server. Hocuspocus loads and unloads their boards, makes the handshake and sends out updates. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();
  private readonly members = new Set<Member>();
  private readonly sockets: WebSocketServer;
  private readonly hocuspocus: Hocuspocus;
  private readonly heartbeat: NodeJS.Timeout;
  private isClosing = false;

  constructor(private readonly services: Services) {
    const { rooms } = this;
    this.sockets = new WebSocketServer({
      noServer: true,
      // Room for the largest board with its envelope, so that the refusal for one just too large is the clear one.
      maxPayload: Math.ceil(1.5 * bytesOf(services.settings.MAX_BOARD_MB)),
      handleProtocols: () => SUBPROTOCOL,
    });
    this.hocuspocus = new Hocuspocus({
      timeout: NEVER_MS,
      onLoadDocument: async ({ documentName: id, document }) => {
        const room = new Room(id, document, services, () => this.empty(id));
        await room.stored.read();
        rooms.set(id, room);
        document.once('destroy', () => rooms.get(id) === room && rooms.delete(id));
      },
      connected: async ({ documentName, connection, context }) =>
        (context as { member: Member }).member.enter(rooms.get(documentName)!, connection),
      beforeUnloadDocument: async ({ documentName }) => rooms.get(documentName)?.save(),
    });
    this.heartbeat = setInterval(() => {
      for (const each of [...this.members, ...rooms.values()]) each.beat();
    }, HEARTBEAT_MS);
  }

  /** A browser cannot read why an upgrade failed, so a refusal is a socket that closes at once with its reason. */
  async upgrade(board: string, request: IncomingMessage, wire: Duplex, head: Buffer): Promise<void> {
    const { boards, settings, log } = this.services;
    const [protocol, token = ''] = request.headers['sec-websocket-protocol']?.split(/, */) ?? [];
    const tokenHash = sha256(token);
    const role = roleOf(await boards.keysOf(board), tokenHash);

    this.sockets.handleUpgrade(request, wire, head, (socket) => {
      socket.on('error', ({ message }) => log.warn({ board, cause: message }, 'A socket failed'));
      const present = [...this.members].filter(({ admission }) => admission.board === board).length;
      if (this.isClosing) return turnAway(socket, GOING_AWAY);
      if (protocol !== SUBPROTOCOL)
        return turnAway(socket, Closing.refused, 'The server has another version. Reload the page.');
      if (!role) return turnAway(socket, Closing.denied, DENIED);
      if (present >= settings.MAX_PEOPLE && role !== 'owner')
        return turnAway(socket, Closing.refused, `At most ${settings.MAX_PEOPLE} people can be on a board.`);

      const member = new Member(
        socket,
        request.socket,
        { board, role, tokenHash },
        bytesOf(settings.MAX_BOARD_MB),
        log,
      );
      this.members.add(member);
      socket.once('close', () => this.members.delete(member));
      this.hocuspocus.handleConnection(socket, request, { member });
      member.intercept();
      log.debug({ board, role }, 'Someone joined');
    });
  }

  /** Tells a board's people on this server. */
  hear(board: string, news: News): void {
    this.rooms.get(board)?.hear(news);
  }

  /** Resolves once a change to a board's links holds on this server. */
  async recheck(board: string): Promise<void> {
    this.services.relay.tell(board, { isStored: true });
    await this.rooms.get(board)?.refresh();
  }

  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.heartbeat);
    for (const member of this.members) member.close(GOING_AWAY);
    await Promise.all([...this.rooms.values()].map((room) => room.save()));
    for (const socket of this.sockets.clients) socket.terminate();
    for (const document of this.hocuspocus.documents.values()) document.destroy();
  }

  /** Forgets a deleted board at once, so that one made again under its id starts from the database. */
  private empty(board: string): void {
    const document = this.hocuspocus.documents.get(board);
    if (!this.rooms.get(board)?.stored.isDeleted) return;
    for (const member of this.members) if (member.admission.board === board) member.close(SERVER_ERROR);
    for (const connection of document?.getConnections() ?? []) document!.removeConnection(connection);
    this.hocuspocus.documents.delete(board);
    document?.destroy();
  }
}

const FAREWELL_MS = 1000;

/** Nothing that the client sends meanwhile is read. */
function turnAway(socket: WebSocket, code: number, reason = ''): void {
  socket.close(code, reason);
  socket.pause();
  setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
}
