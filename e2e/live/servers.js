import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../apps/cli/from-source.js', import.meta.url));
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'warpboard-'));

/** Starts a program, and resolves with the first line of its output that matches. */
async function launch(program, args, options, ready) {
  const child = spawn(program, args, options);
  const lines = [];
  const exited = once(child, 'close').then(([status]) => status);
  const line = await new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (each) => lines.push(each) && ready.test(each) && resolve(each));
    exited.then(() => reject(new Error(`${program} stopped:\n${lines.join('\n')}`)), reject);
  });
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  return { line, lines, stop };
}

/** `warpboard serve` as a process of its own, on a free port and with data of its own. The app must have been built. */
export class Server {
  folder = temporaryFolder();
  port = 0;
  #process;

  constructor(settings = {}, command = [COMMAND, 'serve']) {
    this.command = command;
    this.settings = settings;
  }

  get origin() {
    return `http://localhost:${this.port}`;
  }

  get lines() {
    return this.#process.lines;
  }

  /** No setting comes from whoever runs the tests, whose DATABASE_URL may be a real one. */
  get #options() {
    return {
      env: { PATH: process.env.PATH, DATA_DIR: this.folder, PORT: String(this.port), ...this.settings },
    };
  }

  /** After the first time, on the same port. */
  async start() {
    this.#process = await launch(process.execPath, this.command, this.#options, /Warpboard is at/);
    this.port = Number(new URL(JSON.parse(this.#process.line).url).port);
    return this;
  }

  /** Resolves to the exit status. */
  stop(signal = 'SIGKILL') {
    return this.#process?.stop(signal);
  }

  backUp(file) {
    execFileSync(process.execPath, [COMMAND, 'serve', '--backup', file], this.#options);
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

function find(program) {
  const debian = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    : [];
  return [...debian, ...process.env.PATH.split(delimiter)]
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export const hasDatabases = ['initdb', 'postgres', 'redis-server'].every(find);

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}

/** A PostgreSQL and a Redis of the caller's own. */
export async function startDatabases() {
  const folder = temporaryFolder();
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };

  execFileSync(
    find('initdb'),
    ['-D', 'data', '-U', 'warpboard', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const port = await freePort();
  const postgres = await launch(
    find('postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''],
    options,
    /ready to accept connections/,
  );
  const redisPort = await freePort();
  const redis = await launch(
    find('redis-server'),
    ['--bind', '127.0.0.1', '--port', redisPort, '--save', ''],
    options,
    /Ready to accept/,
  );
  return {
    settings: {
      DATABASE_URL: `postgres://warpboard@127.0.0.1:${port}/postgres`,
      REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    },
    stopRedis: () => redis.stop('SIGKILL'),
    async remove() {
      await Promise.all([postgres.stop('SIGQUIT'), redis.stop('SIGKILL')]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
