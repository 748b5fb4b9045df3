import { deliver, file, quarters } from '../support/photo-files';
import { expect, test } from './support';

test('the app can be installed, and with its server gone it opens, draws and exports', async ({
  server,
  visit,
}) => {
  const ann = await visit('Ann', server.origin, { serviceWorkers: 'allow' });
  const { page } = ann;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await server.stop();
  await session.send('Network.clearBrowserCache');
  await ann.open(server.origin);
  await ann.press('n');
  await ann.click([400, 300]);
  await page.keyboard.type('On the train');
  await ann.press('Escape');
  await deliver(page, 'drop', [file('picture', await quarters(page, 'image/png'))], [800, 300]);
  await ann.reload();
  expect((await ann.elements()).map(({ type }) => type)).toEqual(['note', 'image']);
  expect(await page.evaluate(async () => (await window.editor.exportAs('pdf')).text())).toContain('/Font');
  await ann.button('Menu').click();
  await expect(page.getByRole('menuitem', { name: 'Export' })).toBeVisible();
});
