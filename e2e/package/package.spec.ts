import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Server, temporaryFolder } from '../live/servers.js';
import { agree, expect, test } from '../live/support';
import { Board } from '../support/board';
import { deliver, file, QUARTERS, quarters } from '../support/photo-files';
import { installInto, run, writeSamples } from './install.js';

test.describe.configure({ mode: 'default' });

let folder;
const servers = [];

test.beforeAll(() => {
  test.setTimeout(400_000);
  installInto((folder = temporaryFolder()));
});

test.afterAll(async () => {
  for (const stop of servers) await stop();
  rmSync(folder, { recursive: true, force: true });
});

async function serve(...args) {
  const server = await new Server({}, [
    join(folder, 'node_modules/.bin/warpboard'),
    'serve',
    ...args,
  ]).start();
  servers.push(() => server.remove());
  return server.origin;
}

/** The page with two boards, from Vite's development server, where StrictMode runs each effect twice. */
async function openPage(page) {
  const { createServer } = await import(
    pathToFileURL(join(folder, 'node_modules/vite/dist/node/index.js')).href
  );
  const vite = await createServer({ root: folder, logLevel: 'error', server: { port: 0, watch: null } });
  await vite.listen();
  servers.push(() => vite.close());
  const { problems } = new Board(page);
  await page.goto(`http://localhost:${vite.httpServer.address().port}/`);
  await page.waitForFunction(() => window.mount);
  const idle = () =>
    page.evaluate(() => Promise.all(Object.values(window.editors).map((editor) => editor.whenIdle())));
  const mount = async () => {
    await page.evaluate(() => window.mount());
    await page.waitForFunction(() => Object.keys(window.editors).length === 2);
    await idle();
  };
  const state = async (name) => {
    await idle();
    return page.evaluate((name) => {
      const editor = window.editors[name];
      return { count: editor.getAllElementIds().length, y: editor.viewport.y, changes: window.changes[name] };
    }, name);
  };
  return { problems, mount, state };
}

async function drawBox(page, x) {
  await page.mouse.click(x, 120);
  await page.keyboard.press('r');
  await page.mouse.move(x, 120);
  await page.mouse.down();
  await page.mouse.move(x + 80, 190, { steps: 3 });
  await page.mouse.up();
}

test('in Node, the editor reads and writes the formats, React renders, and the command converts', () => {
  expect(JSON.parse(run('node in-node.js', folder))).toEqual({
    counts: { warpboard: 3, excalidraw: 3, png: 3, svg: 3 },
    isEditor: true,
    hit: true,
    html: expect.stringContaining('wb-root'),
  });
  run('npx warpboard convert board.excalidraw out.svg', folder);
  expect(readFileSync(join(folder, 'out.svg'), 'utf8')).toContain('Hello');
});

test('the example and the samples in the docs compile against the types', () => {
  expect(writeSamples(join(folder, 'samples'))).toBeGreaterThan(4);
  writeFileSync(
    join(folder, 'samples/wrong.ts'),
    '// @ts-expect-error\neditor.zoomToElement(4);\nexport {};\n',
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2023',
    module: 'preserve',
    jsx: 'react-jsx',
    types: ['node', 'vite/client'],
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['samples', 'gauge'] }),
  );
  expect(run('npx tsc || true', folder)).toBe('');
});

test('two boards on a scrolling page take keys and the wheel only while focused', async ({ page }) => {
  const { problems, mount, state } = await openPage(page);
  const ownStyle = () =>
    page
      .locator('#outside')
      .evaluate((button) => JSON.stringify(button.getBoundingClientRect()) + getComputedStyle(button).font);
  const before = await ownStyle();
  await mount();
  expect(await ownStyle()).toBe(before);
  await expect(page.locator('#right .wb-root')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('#left .wb-root')).toHaveAttribute('data-theme', 'light');

  await page.keyboard.press('r');
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 10);
  await page.waitForFunction(() => scrollY === 10);
  expect(
    await page.evaluate(() => Object.values(window.editors).map(({ input }) => input.tool.name)),
  ).toEqual(['select', 'select']);
  expect(await state('left')).toEqual({ count: 0, y: 0, changes: 0 });

  await drawBox(page, 120);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => state('left')).toEqual({ count: 1, y: -40, changes: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(10);
  expect(await state('right')).toMatchObject({ count: 1, changes: 0 });

  await drawBox(page, 700);
  await expect(page.getByText('2 elements')).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('two-boards.png') });
  await page.evaluate(() => window.setMore({ readOnly: true }));
  await expect(page.locator('#right').getByRole('button', { name: 'Undo' })).toBeHidden();
  await page.keyboard.press('Delete');
  expect(await state('right')).toMatchObject({ count: 2, changes: 1 });

  await page.reload();
  await page.waitForFunction(() => window.mount);
  await mount();
  expect([(await state('left')).count, (await state('right')).count]).toEqual([1, 1]);
  expect(problems).toEqual([]);
});

test('unmounting frees the editors, their workers and their listeners', async ({ page }) => {
  const { problems, mount } = await openPage(page);
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const counts = [];
    for (const expression of ['window', 'document']) {
      const { result } = await session.send('Runtime.evaluate', { expression });
      counts.push(
        (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length,
      );
    }
    return counts;
  };
  const useOnce = async () => {
    await mount();
    await drawBox(page, 120);
    await page.evaluate(async () => {
      const picture = await window.editors.left.exportAs('png');
      await window.editors.right.insertFiles([new File([picture], 'picture.png')]);
      await window.editors.right.whenIdle();
    });
    expect(page.workers().length).toBeGreaterThan(0);
    await page.evaluate(() => {
      window.gone ??= Object.values(window.editors).map((editor) => new WeakRef(editor));
      window.editors = {};
      window.unmount();
    });
    await expect.poll(() => page.workers()).toEqual([]);
  };
  // React and Pixi each add a few listeners once for the page.
  await useOnce();
  const first = await listeners();
  await useOnce();
  expect(await listeners()).toEqual(first);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.gone.filter((reference) => reference.deref()).length);
    })
    .toBe(0);
  expect(problems).toEqual([]);
});

test('the installed command serves the app', async ({ visit }) => {
  const ann = await visit('Ann', await serve());
  await ann.press('r');
  await ann.drag([400, 300], [500, 400]);
  expect(await ann.elements()).toMatchObject([{ type: 'rectangle' }]);
});

test('the example’s element is selected, undone, saved, exported and shared', async ({ visit }) => {
  run('npx vite build gauge', folder);
  const ann = await visit('Ann', await serve('--app', join(folder, 'gauge/dist')));
  await ann.press('g');
  await ann.drag([400, 200], [600, 400]);
  await ann.press('Escape');
  await ann.click([500, 300]);
  await ann.press('u', 'u', 'Control+z');
  await ann.reload();
  expect(await ann.elements()).toMatchObject([{ type: 'gauge', width: 200, props: { value: 60 } }]);

  const textOf = (format) =>
    ann.page.evaluate(async (format) => (await window.editor.exportAs(format)).text(), format);
  for (const format of ['svg', 'excalidraw']) expect(await textOf(format)).toContain('#2f9e44');
  await ann.create([{ type: 'text', y: 500, props: { text: 'Fonts come along' } }]);
  expect(await textOf('pdf')).toContain('/Font');

  const bob = await visit('Bob', (await ann.share()).editUrl);
  await agree(2, ann, bob);
  expect((await bob.pixels()).at(424, 300)).toEqual([47, 158, 68]);
  await deliver(bob.page, 'drop', [file('picture', await quarters(bob.page, 'image/png'))], [800, 300]);
  expect((await bob.pixels()).at(775, 285)).toEqual(QUARTERS[0]);
});
