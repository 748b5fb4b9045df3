import { connectTo } from './testing/client';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { BoardLog } from './board-log';
import { Boards, sha256 } from './boards';
import { openDatabase } from './database';
import { startServer } from './server';
import { readSettings } from './settings';
import { isSoundUpdate } from './vet-update';

const token = () => randomBytes(18).toString('base64url');
const until = (check) => vi.waitFor(() => expect(check()).toBeTruthy(), { timeout: 20_000, interval: 10 });

function settingsFor(environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'warpboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), '<head><script>go()</script></head>');
  return [readSettings(['--port', '0', '--data', join(folder, 'data')], environment), folder];
}

/** A server with one shared board. */
async function serve(environment = {}) {
  const [settings, folder] = settingsFor(environment);
  const lines = [];
  const log = pino({ level: 'debug' }, { write: (line) => lines.push(line) });
  const server = await startServer(settings, folder, log);
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.port}`;
  const tokens = { owner: token(), edit: token(), view: token() };
  const call = (who, method, path, body?) =>
    fetch(`${origin}/api/boards${path}`, {
      method,
      body,
      headers: { authorization: `Bearer ${tokens[who] ?? who}` },
    });
  const { id } = await (await call('owner', 'POST', '')).json();
  const ask = (who, method, path = '', body?) => call(who, method, `/${id}${path}`, body);
  await ask('owner', 'PUT', '/links', JSON.stringify(tokens));

  const connect = (who) => {
    const { doc, connection } = connectTo(origin, id, tokens[who] ?? who);
    onTestFinished(() => connection.destroy());
    return { connection, doc, map: doc.getMap('elements') };
  };
  const enter = async (who) => {
    const client = connect(who);
    await until(() => client.connection.isSaved);
    return client;
  };
  return { origin, folder, id, tokens, settings, lines, call, ask, connect, enter };
}

test('edits reach the others, and a viewer’s go nowhere', async () => {
  const { enter, ask } = await serve();
  const [ann, viewer] = [await enter('edit'), await enter('view')];
  viewer.map.set('sly', 'x');
  ann.map.set('one', '1');
  await until(() => viewer.map.has('one') && viewer.connection.isSaved && ann.connection.isSaved);
  expect((await enter('owner')).map.toJSON()).toEqual({ one: '1' });
  for (const [method, path] of [
    ['PUT', `/pictures/${sha256('x')}`],
    ['PUT', '/links'],
    ['DELETE', '/links'],
    ['DELETE', ''],
  ])
    expect((await ask('view', method, path, 'x')).status).toBe(403);
  expect((await ask('edit', 'DELETE')).status).toBe(403);
});

test('a revoked link is turned away at once, and so is everyone from a deleted board', async () => {
  const { enter, ask, tokens } = await serve();
  const [ann, viewer] = [await enter('edit'), await enter('view')];
  await ask('owner', 'PUT', '/links', JSON.stringify({ edit: token(), view: tokens.view }));
  await until(() => ann.connection.refusal?.isDenial);
  expect(viewer.connection.state).toBe('open');
  expect((await ask('edit', 'POST', '/pictures', '[]')).status).toBe(403);
  await ask('owner', 'DELETE');
  await until(() => viewer.connection.refusal?.isDenial);
});

test('tokens are in neither the logs nor the database', async () => {
  const { enter, ask, tokens, lines, settings } = await serve();
  await enter('edit');
  await ask('view', 'DELETE');
  const files = readdirSync(settings.DATA_DIR).map((name) =>
    readFileSync(join(settings.DATA_DIR, name), 'latin1'),
  );
  const written = [...lines, ...files].join();
  expect(written).toContain(sha256(tokens.edit));
  for (const secret of Object.values(tokens)) expect(written).not.toContain(secret);
});

test('pictures go by their hash, within limits, and cannot run as a page', async () => {
  const { ask } = await serve({ MAX_PICTURE_MB: '1', MAX_BOARD_PICTURES_MB: '1' });
  const put = (data, hash = sha256(data)) =>
    ask('edit', 'PUT', `/pictures/${hash}`, new Blob([data], { type: 'image/svg+xml' }));
  const svg = '<svg><script/></svg>';
  expect((await put(svg)).status).toBe(200);
  expect((await put('other', sha256(svg))).status).toBe(400);
  expect(await (await put('x'.repeat(1_000_001))).json()).toEqual({
    error: 'A shared picture can be at most 1 MB.',
  });
  expect(await (await put('x'.repeat(999_999))).json()).toEqual({
    error: 'A shared board can hold at most 1 MB of pictures.',
  });

  const heldOf = async (hashes) => (await ask('view', 'POST', '/pictures', JSON.stringify(hashes))).json();
  expect(await heldOf([sha256(svg), sha256('other')])).toEqual([sha256(svg)]);
  expect(await heldOf([])).toEqual([]);
  const response = await ask('view', 'GET', `/pictures/${sha256(svg)}`);
  expect(await response.text()).toBe(svg);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
  });
  expect((await ask(token(), 'GET', `/pictures/${sha256(svg)}`)).status).toBe(403);
});

test('other names and other sites are refused', async () => {
  const { origin, id } = await serve({ ALLOWED_HOSTS: 'boards.test' });
  const statusOf = (path, headers) =>
    new Promise((resolve) =>
      request(origin + path, { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  expect(await statusOf('/', { host: 'boards.test' })).toBe(200);
  expect(await statusOf('/', { host: 'other.test' })).toBe(403);
  expect(await statusOf('/health', { host: 'other.test' })).toBe(200);
  expect(
    await statusOf(`/api/boards/${id}`, {
      origin: 'http://other.test',
      connection: 'upgrade',
      upgrade: 'websocket',
    }),
  ).toBe(403);
  const policy = (await fetch(origin)).headers.get('content-security-policy');
  expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval' 'sha256-[^']+';/);
});

test('boards, their size, their people and the rate of messages have limits', async () => {
  const { call, enter, connect } = await serve({
    MAX_NEW_BOARDS_PER_HOUR: '1',
    MAX_BOARD_MB: '1',
    MAX_PEOPLE: '2',
  });
  expect((await call(token(), 'POST', '')).status).toBe(429);

  const [ann, bob] = [await enter('edit'), await enter('edit')];
  const third = connect('view');
  await until(() => third.connection.refusal?.reason === 'At most 2 people can be on a board.');
  ann.map.set('large', 'x'.repeat(1_100_000));
  await until(() => ann.connection.refusal?.reason === 'A shared board can hold at most 1 MB.');
  expect(ann.connection.isSaved).toBe(false);
  ann.map.set('large', 'small');
  ann.connection.retry();
  await until(() => bob.map.get('large') === 'small');

  for (let i = 0; i < 8000; i++) bob.connection.send({ presence: 'x' });
  await until(() => bob.connection.refusal?.reason === 'Changes were sent too quickly.');
});

test('a client that sends what no board holds is sent away, and the others carry on', async () => {
  const { enter } = await serve();
  const [ann, bad, garbled] = [await enter('edit'), await enter('edit'), await enter('edit')];
  bad.map.set('nested', new Y.Doc());
  garbled.doc.emit('update', [randomBytes(0), null]);
  await until(() => bad.connection.refusal && garbled.connection.refusal);
  ann.map.set('one', '1');
  await until(() => ann.connection.isSaved);
  expect((await enter('view')).map.toJSON()).toEqual({ one: '1' });
  expect(isSoundUpdate(Y.encodeStateAsUpdate(ann.doc).slice(0, -4))).toBe(false);
});

test('nothing counts as written while the database fails, and compacting keeps the board', async () => {
  const log = pino({ level: 'silent' });
  const database = await openDatabase(settingsFor()[0], log);
  const boards = new Boards(database);
  await boards.create('owner');
  const [{ id }] = await database.query('SELECT id FROM boards');
  await database.query('PRAGMA synchronous = OFF');
  const earlier = new Y.Doc();
  const appended = [];
  earlier.on('update', (update) => appended.push(boards.append(id, update)));
  for (let i = 0; i < 1000; i++) earlier.getMap('elements').set(`e${i}`, 'x');
  await Promise.all(appended);

  const open = async (doc = new Y.Doc()) => {
    const stored = new BoardLog(id, doc, boards, log, () => undefined);
    await stored.read();
    return { stored, map: doc.getMap('elements') };
  };
  const { stored, map } = await open();
  const append = vi.spyOn(boards, 'append').mockRejectedValueOnce(new Error('The disk is full'));
  map.set('last', 'x');
  await stored.whenWritten();
  expect(append).toHaveBeenCalledTimes(2);
  await vi.waitFor(async () => expect(await boards.updatesAfter(id, 0)).toHaveLength(101));
  expect((await open()).map.size).toBe(1001);
  await database.close();
});

test('a faulty setting is named', () => {
  expect(() => readSettings([], { PORT: 'eighty' })).toThrow(/at PORT/);
  expect(() => readSettings([], { REDIS_URL: 'redis://cache' })).toThrow(/needs DATABASE_URL/);
  expect(readSettings([], {})).toMatchObject({ HOST: '127.0.0.1', PORT: 5173 });
});

test('the app can be built anew while the server runs', async () => {
  const { origin, folder } = await serve();
  const get = async (path) => {
    const response = await fetch(origin + path);
    return [response.status, response.headers.get('cache-control'), await response.text()];
  };
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'assets/one.js'), 'one');
  expect(await get('/assets/one.js')).toEqual([200, expect.stringContaining('immutable'), 'one']);
  rmSync(join(folder, 'assets/one.js'));
  rmSync(join(folder, 'index.html'));
  expect((await get('/'))[0]).toBe(500);
  writeFileSync(join(folder, 'index.html'), '<head></head>two');
  expect(await get('/assets/one.js')).toEqual([404, 'no-store', 'Not found']);
  expect(await get('/')).toEqual([200, 'no-cache', expect.stringContaining('two')]);
});
