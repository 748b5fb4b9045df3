import { deliver, file, quarters, QUARTERS } from '../support/photo-files';
import { colorGap } from '../support/pictures';
import { agree, box, expect, test } from './support';

const RED = [255, 0, 0];
const shows = (person, [x, y], color) =>
  expect.poll(
    async () => colorGap((await person.pixels({ x, y, width: 1, height: 1 })).at(0, 0), color) < 30,
  );

test('people see each other’s cursors and gestures, merge their edits, and follow', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin);
  const [id] = await ann.create([box(300)]);
  const bob = await visit('Bob', (await ann.share()).editUrl);

  await test.step('a drag shows before it is committed, and a recolouring meanwhile holds', async () => {
    await ann.drag([350, 350], [650, 350], { release: false });
    await shows(bob, [630, 330], RED).toBe(true);
    await shows(bob, [330, 330], RED).toBe(false);
    await expect(bob.page.locator('.wb-cursor')).toHaveText('Ann');
    await expect(bob.page.locator('.wb-cursors path')).toHaveAttribute('d', /^M6\d\d/);
    expect((await bob.element(id)).x).toBe(300);

    await bob.call('updateElements', [{ id, props: { fill: '#0000ff' } }]);
    await expect.poll(async () => (await ann.element(id)).props.fill).toBe('#0000ff');
    await ann.release();
    await agree(1, ann, bob);
    expect(await bob.element(id)).toMatchObject({ x: 600, props: { fill: '#0000ff' } });
    await ann.press('Control+z');
    await agree(1, ann, bob);
    expect(await bob.element(id)).toMatchObject({ x: 300, props: { fill: '#0000ff' } });
    await shows(bob, [330, 330], [0, 0, 255]).toBe(true);
  });

  await test.step('so does a stroke, and Escape takes it away', async () => {
    await ann.press('p');
    await ann.drag([300, 550], [700, 550], { release: false, steps: 6 });
    await shows(bob, [450, 550], [251, 251, 252]).toBe(false);
    await ann.press('Escape');
    await shows(bob, [450, 550], [251, 251, 252]).toBe(true);
    await ann.release();
    await ann.press('v');
  });

  await test.step('both type in one note', async () => {
    const [note] = await ann.create([
      { type: 'note', x: 600, y: 200, width: 200, height: 200, props: { text: '>|' } },
    ]);
    await agree(2, ann, bob);
    for (const person of [ann, bob]) {
      await person.call('select', [note]);
      await person.press('Enter');
      // Just after it gets the focus, the field puts back a selection that it takes for the browser's doing.
      await expect(async () => {
        await person.press('End', ...(person === ann ? ['ArrowLeft'] : []));
        await person.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
        expect(await person.page.evaluate(() => getSelection().isCollapsed)).toBe(true);
      }).toPass();
    }
    await Promise.all([
      ann.page.keyboard.type('from Ann ', { delay: 20 }),
      bob.page.keyboard.type(' and from Bob', { delay: 20 }),
    ]);
    await agree(2, ann, bob);
    expect((await ann.element(note)).props.text).toEqual([{ text: '>from Ann | and from Bob' }]);
    await expect(bob.page.locator('.wb-text-field')).toHaveText('>from Ann | and from Bob');

    await expect(async () => {
      await bob.press('Control+z');
      expect((await bob.element(note)).props.text).toEqual([{ text: '>from Ann |' }]);
    }).toPass({ intervals: [0], timeout: 10_000 });

    const ime = await bob.page.context().newCDPSession(bob.page);
    await ime.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await ann.page.keyboard.type('too ');
    await agree(2, ann, bob);
    await ime.send('Input.insertText', { text: '你' });
    for (const { page } of [ann, bob])
      await expect(page.locator('.wb-text-field')).toHaveText('>from Ann too |你');
    for (const person of [ann, bob]) await person.press('Escape');
  });

  await test.step('a click on a person follows their view, until one pans', async () => {
    await bob.button('Follow “Ann”').click();
    await ann.setCamera({ x: -400, y: 50, zoom: 2 });
    await expect
      .poll(() => bob.camera())
      .toEqual({ x: expect.closeTo(-400), y: expect.closeTo(50), zoom: expect.closeTo(2) });
    await bob.page.mouse.move(500, 500);
    await bob.page.mouse.wheel(0, 100);
    await expect(bob.button('Stop following')).toBeHidden();
  });

  await ann.page.close();
  await expect(bob.button('Follow “Ann”')).toBeHidden();
});

test.use({
  launchOptions: async ({ launchOptions }, provide) =>
    provide({
      ...launchOptions,
      args: [...launchOptions.args, '--no-proxy-server', '--host-resolver-rules=MAP office.test 127.0.0.1'],
    }),
});

test('over plain HTTP, a picture travels once, its warp shows live, and a viewer changes nothing', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', `http://office.test:${server.port}/`);
  expect(await ann.page.evaluate(() => [crypto.subtle, navigator.locks])).toEqual([undefined, undefined]);
  const { viewUrl } = await ann.share();
  const vic = await visit('Vic', viewUrl);
  const transfers = [];
  for (const { page } of [ann, vic])
    page.on('request', (request) => /pictures\/\w+/.test(request.url()) && transfers.push(request.method()));

  const picture = file('photo', await quarters(ann.page, 'image/png', 400, 400));
  await deliver(ann.page, 'drop', [picture]);
  const [id] = await ann.selectedIds();
  await ann.call('updateElements', [{ id, x: 400, y: 250, width: 300, height: 300 }]);
  await shows(vic, [450, 300], QUARTERS[0]).toBe(true);

  await ann.button('Warp').click();
  await ann.drag([400, 250], [250, 130], { release: false });
  await shows(vic, [340, 220], QUARTERS[0]).toBe(true);
  expect((await vic.element(id)).props.warp?.corners?.[0]).not.toEqual({ x: -150, y: -120 });
  await ann.release();
  await agree(1, ann, vic);

  const before = await vic.records();
  await expect(vic.page.getByText('View only')).toBeVisible();
  await expect(vic.button('Undo')).toBeHidden();
  await vic.click([550, 400]);
  await vic.press('Delete', 'r');
  await deliver(vic.page, 'drop', [picture]);
  await deliver(vic.page, 'paste', [picture]);
  await vic.drag([550, 400], [560, 400]);
  expect(await vic.page.evaluate(async () => (await window.editor.exportAs('png')).size)).toBeGreaterThan(
    100,
  );
  await vic.reload();
  await shows(vic, [450, 300], QUARTERS[0]).toBe(true);
  expect(await vic.records()).toEqual(before);
  expect(transfers).toEqual(['PUT', 'GET']);
});

test('naming the hash of a picture on someone’s private board does not fetch it', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin);
  await deliver(ann.page, 'drop', [file('private', await quarters(ann.page, 'image/png'))]);
  const [{ props }] = await ann.elements();
  await ann.switching(() => ann.page.evaluate(() => window.editor.actions.run('new-board')));
  const bob = await visit('Bob', (await ann.share()).editUrl);
  await bob.create([
    { type: 'image', width: 100, height: 100, props: { asset: props.asset, pixels: props.pixels } },
  ]);
  await agree(1, ann, bob);
  for (const { page } of [ann, bob])
    expect(await page.evaluate((hash) => window.editor.assets.get(hash), props.asset)).toBeUndefined();
});
