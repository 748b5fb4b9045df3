import type { Roster } from '@warpboard/live/protocol';
import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';

const CHANNEL = 'warpboard';

/** What one server tells the others about a board. */
export interface News {
  /** Its log has grown, or its links have changed. */
  readonly isStored?: boolean;
  /** Someone has joined, and should be told who is there. */
  readonly wantsPeople?: boolean;
  readonly people?: Roster;
  readonly picture?: string;
}

/** Edits themselves go through the database, which servers also poll, so lost news only delays them. */
export interface Relay {
  readonly isUp: boolean;
  tell(board: string, news: News): void;
  close(): void;
}

export async function openRelay(
  url: string | undefined,
  log: Logger,
  hear: (board: string, news: News) => void,
): Promise<Relay> {
  if (!url) return { isUp: true, tell: () => undefined, close: () => undefined };

  const { Redis } = await import('ioredis');
  const self = randomUUID();
  const options = { lazyConnect: true, enableOfflineQueue: false };
  const [speaker, listener] = [new Redis(url, options), new Redis(url, options)];
  const close = (): void => [speaker, listener].forEach((client) => client.disconnect());

  let cause: string | undefined;
  speaker.on('error', () => undefined);
  listener.on('error', ({ message }: Error) => {
    if (cause !== (cause = message)) log.warn({ cause }, 'Redis cannot be reached');
  });
  listener.on('message', (_channel, message: string) => {
    const [from, board, news] = JSON.parse(message) as [string, string, News];
    if (from !== self) hear(board, news);
  });
  try {
    await Promise.all([speaker.connect(), listener.connect()]);
    await listener.subscribe(CHANNEL);
  } catch (error) {
    close();
    throw new Error(`Redis cannot be reached: ${cause ?? (error as Error).message}`, { cause: error });
  }

  return {
    get isUp() {
      return speaker.status === 'ready' && listener.status === 'ready';
    },
    tell: (board, news) =>
      void speaker.publish(CHANNEL, JSON.stringify([self, board, news])).catch(() => undefined),
    close,
  };
}
