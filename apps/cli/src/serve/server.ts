import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { Api, API_ROUTE } from './api';
import { serveApp } from './app-files';
import { Boards } from './boards';
import { openDatabase } from './database';
import { createGuard } from './guard';
import { Refusal } from './refusal';
import { openRelay } from './relay';
import { Rooms } from './rooms';
import type { Settings } from './settings';

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export interface RunningServer {
  readonly port: number;
  /** Where other computers reach it, if that is known. */
  readonly linkBase: string;
  /** Saves first. */
  close(): Promise<void>;
}

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0]!;

function linkBaseOf({ PUBLIC_URL }: Settings, { address, port }: AddressInfo): string {
  if (PUBLIC_URL) return new URL(PUBLIC_URL.replace(/\/?$/, '/')).href;
  if (address !== '0.0.0.0' && address !== '::') return '';
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal);
  return outward ? `http://${outward.address}:${port}/` : '';
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  if (!response.headersSent)
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}

export async function startServer(
  settings: Settings,
  appFolder: string,
  log: Logger,
): Promise<RunningServer> {
  let linkBase = '';
  let rooms: Rooms | undefined;
  const app = serveApp(appFolder, () => linkBase);
  const guard = createGuard(settings);
  const database = await openDatabase(settings, log);
  const relay = await openRelay(settings.REDIS_URL, log, (board, news) => rooms?.hear(board, news)).catch(
    async (error: unknown) => {
      await database.close();
      throw error;
    },
  );
  const services = { settings, boards: new Boards(database), relay, log };
  const api = new Api(services, (rooms = new Rooms(services)));

  /** Requests are logged by their route alone. Tokens travel in headers, which never are. */
  const refusalFor = (error: unknown, request: IncomingMessage): Refusal => {
    const route = API_ROUTE.exec(pathOf(request))?.[0];
    const [cause, status] = [(error as Error).message, error instanceof Refusal ? error.status : 500];
    log[status === 500 ? 'error' : 'debug'](
      { method: request.method, route, status, cause },
      'Refused a request',
    );
    return error instanceof Refusal ? error : new Refusal(500, 'The server has a problem. Try again later.');
  };

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const path = pathOf(request);
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    // A load balancer asks under any name.
    if (path === '/health') {
      const isUp = await database.query('SELECT 1').then(Boolean, () => false);
      return answer(response, isUp ? 200 : 503, { status: !isUp ? 'down' : relay.isUp ? 'ok' : 'degraded' });
    }
    guard(request);
    const route = API_ROUTE.exec(path);
    if (route) answer(response, 200, await api.handle(route, request, response));
    else await app(path, request, response);
  };

  const upgrade = async (request: IncomingMessage, wire: Duplex, head: Buffer): Promise<void> => {
    wire.on('error', () => wire.destroy());
    guard(request);
    const [, board, part] = API_ROUTE.exec(pathOf(request)) ?? [];
    if (!board || part) throw new Refusal(404, 'There is no socket at that address.');
    await rooms.upgrade(board, request, wire, head);
  };

  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 30_000 }, (request, response) => {
    respond(request, response).catch((error: unknown) => {
      const { status, message } = refusalFor(error, request);
      answer(response, status, { error: message });
    });
  }).on('upgrade', (request, wire, head) => {
    upgrade(request, wire, head).catch((error: unknown) => {
      const { status } = refusalFor(error, request);
      wire.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        wire.destroy(),
      );
    });
  });

  const close = async (): Promise<void> => {
    server.close();
    await rooms.close();
    server.closeAllConnections();
    relay.close();
    await database.close();
  };
  await once(server.listen(settings.PORT, settings.HOST), 'listening').catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const address = server.address() as AddressInfo;
  linkBase = linkBaseOf(settings, address);
  return { port: address.port, linkBase, close };
}
