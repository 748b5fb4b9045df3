import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deliver, file, quarters } from '../support/photo-files';
import { hasDatabases, Server, startDatabases, temporaryFolder } from './servers.js';
import { agree, box, expect, test } from './support';

const hasPicture = (person) =>
  expect.poll(() =>
    person.page.evaluate(async () => {
      const { props } = [...window.editor.store.all()].find(({ type }) => type === 'image');
      return (await window.editor.assets.get(props.asset))?.type;
    }),
  );
const addPicture = async (person) =>
  deliver(person.page, 'drop', [file('photo', await quarters(person.page, 'image/png'))]);

test('what is shown as saved survives a kill, and edits made meanwhile merge', async ({ server, visit }) => {
  const ann = await visit('Ann', server.origin);
  const frames = await ann.create(
    [0, 600].map((x) => ({ type: 'frame', x, y: -500, width: 200, height: 200 })),
  );
  const { editUrl } = await ann.share();
  const bob = await visit('Bob', editUrl);
  const [id] = await ann.create([box(300)]);
  await agree(3, ann, bob);

  await ann.drag([350, 350], [550, 350], { release: false });
  await server.stop('SIGKILL');
  await ann.release();
  await expect(ann.button('Offline')).toBeVisible();
  for (const [person, order] of [
    [ann, frames],
    [bob, frames.toReversed()],
  ])
    await person.page.evaluate(
      ([child, parent]) => window.editor.commit({ put: [{ ...window.editor.store.get(child), parent }] }),
      order,
    );
  await bob.create([box(700)]);
  await Promise.all([ann, bob].map(({ page }) => page.goto('about:blank')));

  await server.start();
  const cat = await visit('Cat', editUrl);
  expect((await cat.element(id)).x).toBe(300);
  await ann.open(server.origin);
  await bob.open(server.origin);
  await agree(4, ann, bob, cat);
  expect((await cat.element(id)).x).toBe(500);
  expect((await cat.records()).filter(({ parent }) => parent)).toHaveLength(1);

  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.lines.map((line) => JSON.parse(line).msg).at(-1)).toBe('Saved and stopped');
});

test('offline edits outlast reloads and two tabs, and a revoked link', async ({ server, visit }) => {
  const ann = await visit('Ann', server.origin);
  const [id] = await ann.create([box(300)]);
  const bob = await visit('Bob', (await ann.share()).editUrl);
  let isOnline = false;
  await bob.page
    .context()
    .routeWebSocket(/api/, (socket) => (isOnline ? socket.connectToServer() : socket.close()));
  await bob.reload();
  const tab = await bob.newTab();

  await tab.call('updateElements', [{ id, x: 500 }]);
  await expect.poll(async () => (await bob.element(id)).x).toBe(500);
  await tab.page.close();
  await Promise.all([
    bob.page.waitForEvent('load'),
    bob.page.evaluate((element) => window.editor.createElements([element]) && location.reload(), box(700)),
  ]);
  await bob.reload();
  expect(await bob.records()).toHaveLength(2);
  await bob.until('offline');

  await ann.call('updateElements', [{ id, props: { fill: 'gold' } }]);
  await ann.button('Share').click();
  await ann.button('Revoke the edit link').click();
  await ann.button('Replace the link').click();
  await expect(ann.page.locator('[aria-busy=true]')).toHaveCount(0);
  await bob.page.context().unrouteAll();
  isOnline = true;
  await bob.reload();
  await expect(bob.button('No longer shared')).toBeVisible();
  expect(await ann.records()).toHaveLength(1);

  await bob.page.goto(await ann.page.getByLabel('Anyone with this link can edit').inputValue());
  await agree(2, ann, bob);
  expect(await ann.element(id)).toMatchObject({ x: 500, props: { fill: 'gold' } });
});

test('browsers refill a server that was restored from a backup, or has lost everything', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin);
  await ann.create([box(300)]);
  const { editUrl } = await ann.share();
  const backup = join(temporaryFolder(), 'backup.sqlite');
  server.backUp(backup);
  await addPicture(ann);
  await agree(2, ann);
  const wipe = async () => {
    await server.remove();
    await ann.until('offline');
    mkdirSync(server.folder);
  };

  await wipe();
  copyFileSync(backup, join(server.folder, 'warpboard.sqlite'));
  rmSync(join(backup, '..'), { recursive: true });
  await server.start();
  const bob = await visit('Bob', editUrl);
  await agree(2, ann, bob);
  await hasPicture(bob).toBe('image/png');

  await wipe();
  await bob.create([box(700)]);
  await server.start();
  await ann.button('No longer shared').click();
  await ann.button('Create links').click();
  await ann.until('saved');
  await bob.reload();
  await agree(3, ann, bob);
});

test('two servers share boards through PostgreSQL and Redis, and outlive each other', async ({ visit }) => {
  test.skip(!hasDatabases, 'PostgreSQL and Redis are not installed');
  const databases = await startDatabases();
  const [one, two] = [new Server(databases.settings), new Server(databases.settings)];
  try {
    await Promise.all([one.start(), two.start()]);
    const ann = await visit('Ann', one.origin);
    const { editUrl } = await ann.share();
    const bob = await visit('Bob', editUrl.replace(one.origin, two.origin));
    await expect(bob.button('Follow “Ann”')).toBeVisible();
    await addPicture(ann);
    await bob.create([box(300)]);
    await agree(2, ann, bob);
    await hasPicture(bob).toBe('image/png');

    await ann.create([box(500)]);
    await ann.until('saved');
    await one.stop('SIGKILL');
    await ann.create([box(700)]);
    await bob.create([box(900)]);
    await agree(4, bob);
    await one.start();
    await agree(5, ann, bob);

    await databases.stopRedis();
    await expect
      .poll(async () => (await fetch(`${two.origin}/health`)).json())
      .toEqual({ status: 'degraded' });
    await ann.create([box(100)]);
    await ann.until('saved');
    await agree(6, ann, bob);
  } finally {
    await Promise.all([one.remove(), two.remove()]);
    await databases.remove();
  }
});
