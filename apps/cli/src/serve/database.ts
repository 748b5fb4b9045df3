import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Settings } from './settings';

/** SQLite and PostgreSQL take the same statements. Each is a transaction, and is on the disk when it resolves. */
export interface Database {
  /** `Row` is the caller's word for what the statement gives. */
  query<Row = never>(sql: string, ...values: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

const tables = (bytes: string): string => `
  CREATE TABLE IF NOT EXISTS boards (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, editor TEXT, viewer TEXT, created TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS updates (
    board TEXT NOT NULL REFERENCES boards ON DELETE CASCADE, seq INTEGER NOT NULL, data ${bytes} NOT NULL,
    PRIMARY KEY (board, seq));
  CREATE TABLE IF NOT EXISTS pictures (
    board TEXT NOT NULL REFERENCES boards ON DELETE CASCADE, hash TEXT NOT NULL, type TEXT NOT NULL,
    size INTEGER NOT NULL, data ${bytes} NOT NULL, PRIMARY KEY (board, hash));`;

export const sqliteFileOf = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'warpboard.sqlite');

async function openSqlite(settings: Settings): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(settings.DATA_DIR, { recursive: true, mode: 0o700 });
  const file = new Sqlite(sqliteFileOf(settings));
  file.exec(`
    PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; ${tables('BLOB')}`);
  return {
    query: async <Row>(sql: string, ...values: unknown[]) =>
      file.prepare(sql.replaceAll('$', '?')).all(values) as Row[],
    async close() {
      file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      file.close();
    },
  };
}

/** Any number that no other program on the database uses as a lock. */
const SETUP_LOCK = 0x77617270;

async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 10_000, query_timeout: 120_000 });
  pool.on('error', ({ message }) => log.warn({ cause: message }, 'Lost a connection to PostgreSQL'));
  // Two servers that start together would otherwise both make the tables.
  await pool
    .query(`SELECT pg_advisory_xact_lock(${SETUP_LOCK}); ${tables('BYTEA')}`)
    .catch((cause: NodeJS.ErrnoException) => {
      throw new Error(`PostgreSQL cannot be used: ${cause.message || cause.code}`, { cause });
    });
  return {
    query: async <Row>(sql: string, ...values: unknown[]) => (await pool.query(sql, values)).rows as Row[],
    close: () => pool.end(),
  };
}

export const openDatabase = (settings: Settings, log: Logger): Promise<Database> =>
  settings.DATABASE_URL ? openPostgres(settings.DATABASE_URL, log) : openSqlite(settings);
