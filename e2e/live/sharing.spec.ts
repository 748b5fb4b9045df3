import { AxeBuilder } from '@axe-core/playwright';
import { test as onStaticHost } from '../support/board';
import { deliver, file, quarters, svg } from '../support/photo-files';
import { agree, box, expect, test } from './support';

const violationsOn = async ({ page }) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);

onStaticHost('from a static host, sharing is absent', async ({ board }) => {
  await expect(board.button('Share')).toHaveCount(0);
  await expect(board.call('share')).rejects.toThrow('Sharing needs the Warpboard server');
});

test('nothing is loaded or sent until links are made, and the owner can take it all back', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin, { permissions: ['clipboard-read'] });
  const requests = [];
  ann.page.on('request', (request) => requests.push(request.url()));
  ann.page.on('websocket', (socket) => requests.push(socket.url()));
  await ann.reload();
  await ann.create([box(300)]);
  const scripts = await Promise.all(
    requests.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter((script) => /Yjs was already imported|warpboard\.1/.test(script))).toHaveLength(0);

  await ann.button('Share').click();
  await expect(ann.page.getByText('This board is only in your browser.')).toBeVisible();
  expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);
  await ann.button('Create links').click();
  await expect(ann.page.getByText('These links work only on this computer.')).toBeVisible();
  await ann.until('saved');
  await ann.button('Copy edit link').click();
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());

  const bob = await visit('Bob', link, {
    viewport: { width: 390, height: 760 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  });
  expect(bob.page.url()).not.toContain('#');
  await bob.create([box(100)]);
  await bob.page.evaluate(() => window.editor.stored.rename('Plans'));
  await expect(ann.page).toHaveTitle('Plans – Warpboard');
  await bob.button('Saved on the server').click();
  await bob.page.getByLabel('Your name').fill('<b>Bo');
  await expect(ann.page.getByRole('listitem').filter({ hasText: '<b>Bo' })).toBeVisible();
  expect([await violationsOn(ann), await violationsOn(bob)]).toEqual([[], []]);
  await agree(2, ann, bob);

  await ann.button('Stop sharing').click();
  await ann.button('Stop sharing').click();
  await bob.until('ended');
  await ann.button('Delete from the server').click();
  await ann.button('Delete from the server').click();
  await expect(ann.page.getByText('This board is only in your browser.')).toBeVisible();
  await ann.reload();
  expect([await ann.status(), (await ann.records()).length]).toEqual([undefined, 2]);
  expect(server.lines.join()).toContain('Deleted a board');

  await bob.switching(() => bob.button('Make my own copy').click());
  expect([await bob.status(), (await bob.records()).length]).toEqual([undefined, 2]);
});

test('under the server’s policy, painting, pictures, faces and exports work, and inline scripts do not', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin);
  await expect(ann.page.locator('canvas[data-painter=webgl]')).toBeVisible();
  await deliver(ann.page, 'drop', [
    file('drawing.svg', Buffer.from(svg('viewBox="0 0 9 9"', '<circle r="9"/>')), 'image/svg+xml'),
  ]);
  await deliver(ann.page, 'drop', [file('photo', await quarters(ann.page, 'image/png'))]);
  const [photo] = await ann.selectedIds();
  await ann.create([{ type: 'text', props: { text: 'Hello 你好' } }]);
  await ann.call('select', [photo]);
  await ann.button('Stickers').click();
  await ann.page.keyboard.type('sunglasses');
  await ann.page.getByRole('dialog', { name: 'Stickers' }).getByRole('button').first().click();
  await expect.poll(async () => (await ann.element(photo)).props.faces, { timeout: 60_000 }).toEqual([]);
  for (const format of ['png', 'svg', 'pdf'])
    expect(
      await ann.page.evaluate(async (format) => (await window.editor.exportAs(format)).size, format),
    ).toBeGreaterThan(100);
  expect(ann.problems).toEqual([]);

  await ann.page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
  );
  expect(await ann.page.evaluate(() => window.ran)).toBeUndefined();
  ann.problems.length = 0;
});
