import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { check } from '../measure.js';
import { summarize } from '../statistics.js';

export const CROWD = { clients: 100, editors: 20, editsPerSecond: 10, seconds: 10 };
const CLIENT = fileURLToPath(new URL('../../../apps/cli/src/serve/testing/client.ts', import.meta.url));
const PATIENCE_MS = 30_000;

async function until(isDone, problem) {
  const end = performance.now() + PATIENCE_MS;
  while (!isDone()) {
    check(performance.now() < end, problem);
    await delay(10);
  }
}

/** Each edit moves an element and a cursor. It is timed to every other client, all of which are in this process. */
export async function measureCrowd(server) {
  const { connectTo } = (await runnerImport(CLIENT, { logLevel: 'error' })).module;
  const origin = `http://127.0.0.1:${server.port}`;
  const token = randomBytes(18).toString('base64url');
  const made = await fetch(`${origin}/api/boards`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });
  const { id } = await made.json();

  const clients = [];
  const join = () => clients[clients.push(connectTo(origin, id, token)) - 1];
  const leave = () => clients.splice(0).forEach(({ connection }) => connection.destroy());
  const areSaved = () => clients.every(({ connection }) => connection.isSaved);
  const sentAt = new Map();
  const delays = [];

  const edit = async ({ doc, connection }, editor) => {
    const interval = 1000 / CROWD.editsPerSecond;
    const start = performance.now() + (interval * editor) / CROWD.editors;
    for (let i = 0; i < CROWD.seconds * CROWD.editsPerSecond; i++) {
      // Timed from when it was due, so that a stall here cannot hide a delay.
      const due = start + i * interval;
      await delay(due - performance.now());
      const key = `element-${editor}-${i}\n%40`;
      sentAt.set(key, due);
      doc.getMap('units').set(key, JSON.stringify({ order: 'a0', localTransform: [1, 0, 0, 1, i, editor] }));
      const view = { x: 0, y: 0, width: 1280, height: 800 };
      connection.send({
        presence: JSON.stringify({
          name: `Editor ${editor}`,
          color: 0,
          cursor: { x: i, y: editor },
          view,
          selected: [],
        }),
      });
    }
  };

  try {
    for (let i = 0; i < CROWD.clients; i++) {
      join()
        .doc.getMap('units')
        .observe(({ keysChanged, transaction }) => {
          if (!transaction.local)
            for (const key of keysChanged) delays.push(performance.now() - sentAt.get(key));
        });
    }
    await until(areSaved, 'the clients could not join');
    await Promise.all(clients.slice(0, CROWD.editors).map(edit));
    const expected = sentAt.size * (CROWD.clients - 1);
    await until(() => areSaved() && delays.length === expected, 'some edits were not delivered or not saved');

    leave();
    await server.stop('SIGKILL');
    await server.start();
    const { doc } = join();
    await until(areSaved, 'the server did not come back');
    const { median, p95 } = summarize(delays);
    return {
      median,
      p95,
      deliveries: delays.length,
      edits: sentAt.size,
      lost: sentAt.size - doc.getMap('units').size,
    };
  } finally {
    leave();
  }
}
