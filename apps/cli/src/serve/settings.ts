import { validate } from '@warpboard/document';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';

const MEGABYTE = 1e6;

const whole = (fallback: number, min: number, max: number) =>
  z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(min), z.lte(max))), fallback);
const address = (protocol: RegExp) => z.optional(z.url({ protocol }));

const schema = z.object({
  PORT: whole(5173, 0, 65_535),
  HOST: z._default(z.string(), '127.0.0.1'),
  PUBLIC_URL: address(/^https?$/),
  ALLOWED_HOSTS: z._default(z.string(), ''),
  TRUST_PROXY: whole(0, 0, 10),
  DATA_DIR: z._default(z.string(), 'warpboard-data'),
  DATABASE_URL: address(/^postgres(ql)?$/),
  REDIS_URL: address(/^rediss?$/),
  LOG_LEVEL: z._default(z.enum(['debug', 'info', 'warn', 'error', 'silent']), 'info'),
  MAX_BOARD_MB: whole(100, 1, 500),
  MAX_PICTURE_MB: whole(50, 1, 500),
  MAX_BOARD_PICTURES_MB: whole(2000, 1, 1e6),
  MAX_BOARDS: whole(10_000, 0, 1e9),
  MAX_NEW_BOARDS_PER_HOUR: whole(60, 1, 1e9),
  MAX_PEOPLE: whole(200, 1, 10_000),
});

export type Settings = z.output<typeof schema> & {
  readonly app?: string | undefined;
  readonly backup?: string | undefined;
  readonly help?: boolean | undefined;
};

export const bytesOf = (megabytes: number): number => megabytes * MEGABYTE;

export const USAGE = `Usage: warpboard serve [options]

Serves the app and its live boards.

  --port N       Default 5173, or PORT
  --host NAME    Default 127.0.0.1, or HOST. Use 0.0.0.0 to let other computers in
  --data DIR     Where the SQLite file goes. Default warpboard-data, or DATA_DIR
  --app DIR      Serve your own build of the app, with its own elements
  --backup FILE  Copy the SQLite file, also while a server is using it, and stop

Other settings come from the environment:
  ${Object.keys(schema.shape).join(', ')}`;

/** Throws an error that names the faulty setting. */
export function readSettings(args: string[], environment: NodeJS.ProcessEnv): Settings {
  const text = { type: 'string' } as const;
  const { port, host, data, ...rest } = parseArgs({
    args,
    options: {
      port: text,
      host: text,
      data: text,
      app: text,
      backup: text,
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  const given = [...Object.entries(environment), ['PORT', port], ['HOST', host], ['DATA_DIR', data]];
  const settings = validate(schema, Object.fromEntries(given.filter(([, value]) => value)), 'The settings');
  if (settings.REDIS_URL && !settings.DATABASE_URL)
    throw new Error('REDIS_URL needs DATABASE_URL too, since servers share their boards through PostgreSQL.');
  return { ...settings, ...rest };
}
