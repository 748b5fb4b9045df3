import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pino, type Logger } from 'pino';
import { ExitCode } from '../terminal';
import { findApp } from './app-files';
import { openDatabase, sqliteFileOf } from './database';
import { startServer } from './server';
import { readSettings, USAGE, type Settings } from './settings';

/** Browsers still have whatever could not be saved by then, and send it again. */
const SHUTDOWN_MS = 20_000;

async function backUp(settings: Settings, file: string, log: Logger): Promise<void> {
  if (settings.DATABASE_URL) throw new Error('Back up PostgreSQL with pg_dump.');
  if (!existsSync(sqliteFileOf(settings)))
    throw new Error(`There is no ${sqliteFileOf(settings)} to back up.`);
  if (existsSync(file)) throw new Error(`${file} is already there.`);
  const database = await openDatabase(settings, log);
  await database.query('VACUUM INTO $1', file).finally(() => database.close());
}

async function run(settings: Settings, log: Logger): Promise<void> {
  const { HOST, DATABASE_URL } = settings;
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = await startServer(settings, findApp(settings.app), log);
  // Browsers keep boards by origin, so the name that people are shown must stay the same.
  const name = ['127.0.0.1', '0.0.0.0', '::', '::1'].includes(HOST) ? 'localhost' : HOST;
  const url = `http://${name}:${server.port}/`;
  const data = DATABASE_URL ? 'PostgreSQL' : resolve(sqliteFileOf(settings));
  log.info({ url, others: server.linkBase || undefined, data }, `Warpboard is at ${url}`);

  await stopped;
  // npm passes Ctrl+C on, so that it comes twice.
  process.on('SIGINT', () => undefined);
  const isSaved = await Promise.race([
    server.close().then(() => true),
    delay(SHUTDOWN_MS, false, { ref: false }),
  ]);
  if (isSaved) return log.info('Saved and stopped');
  log.error('Stopped with changes unsaved');
  // The writes would otherwise be tried for ever.
  process.exit(ExitCode.failed);
}

/** `warpboard serve`. It resolves to the exit status once the server has stopped. */
export async function serve(args: string[]): Promise<number> {
  const settings = readSettings(args, process.env);
  if (settings.help) {
    console.log(USAGE);
    return ExitCode.done;
  }
  const log = pino({
    level: settings.LOG_LEVEL,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  });
  await (settings.backup ? backUp(settings, settings.backup, log) : run(settings, log));
  return ExitCode.done;
}
