import { AxeBuilder } from '@axe-core/playwright';
import { expect, near, test } from './support/board';

const box = (id, x, more = {}) => ({
  id,
  type: 'rectangle',
  x,
  y: 0,
  width: 100,
  height: 80,
  backgroundColor: '#ff0000',
  fillStyle: 'solid',
  ...more,
});
const LIBRARY = {
  type: 'excalidrawlib',
  version: 2,
  libraryItems: [{ name: 'Red box', elements: [box('a', 0)] }],
};

async function drop(board, name, content, [clientX, clientY] = [700, 400]) {
  const dataTransfer = await board.page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, JSON.stringify(content)],
  );
  await board.page.dispatchEvent('.wb-surface', 'drop', { dataTransfer, clientX, clientY });
  await board.idle();
}

async function paste(board, type, text) {
  await board.page.evaluate(
    ([type, text]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(type, text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    [type, text],
  );
  await board.idle();
}

test('a dropped board lands under the pointer, and its report and links can be used', async ({
  board,
  page,
}) => {
  const embed = box('b', 200, { type: 'embeddable', link: 'https://example.com/video' });
  await drop(board, 'plan.excalidraw', {
    type: 'excalidraw',
    elements: [box('a', 0, { link: 'https://example.com/a' }), embed],
  });
  expect((await board.pixels()).at(600, 400)).toEqual([255, 0, 0]);
  const report = page.getByRole('region', { name: 'Import report' });
  await expect(report).toContainText('An embedded page or video shows as a box');
  await report.getByRole('button', { name: 'Dismiss' }).click();
  await expect(report).toBeHidden();

  await board.press('Escape');
  await board.click([600, 400]);
  await expect(board.button('example.com/a')).toBeVisible();
  await board.button('Edit link').click();
  await page.getByLabel('Link address').fill('example.org');
  await board.press('Enter');
  expect((await board.elements())[0].link).toBe('https://example.org');
  await board.button('Remove link').click();
  expect((await board.elements())[0].link).toBeUndefined();
});

test('elements copied in Excalidraw and tldraw can be pasted', async ({ board }) => {
  await board.click([700, 400]);
  await paste(board, 'text/plain', JSON.stringify({ type: 'excalidraw/clipboard', elements: [box('a', 0)] }));
  const shapes = [{ typeName: 'shape', id: 'a', type: 'note', props: { text: 'Hi' } }];
  await paste(
    board,
    'text/html',
    `<div data-tldraw>${JSON.stringify({ type: 'application/tldraw', data: { shapes } })}</div>`,
  );
  expect((await board.elements()).map(({ type }) => type)).toEqual(['rectangle', 'note']);
});

test('the library takes files and selections, gives copies, and is shared by tabs', async ({
  board,
  page,
  context,
}) => {
  await drop(board, 'shapes.excalidrawlib', LIBRARY);
  await drop(board, 'again.excalidrawlib', LIBRARY);
  const items = page.getByRole('dialog', { name: 'Library' }).getByRole('listitem');
  await expect(items).toHaveCount(1);
  expect(await board.elements()).toEqual([]);
  const middleOf = (canvas) => [
    ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
  ];
  await expect.poll(() => items.locator('canvas').evaluate(middleOf)).toEqual([255, 0, 0, 255]);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const { x, y } = await board.button('Red box').boundingBox();
  await board.drag([x + 30, y + 50], [700, 400]);
  await expect.poll(() => board.elements()).toEqual([near({ x: 650, y: 360 })]);
  await board.button('Red box').click();
  await expect.poll(async () => (await board.elements()).length).toBe(2);

  const other = await context.newPage();
  await other.goto(page.url());
  await other.waitForFunction(() => 'editor' in window);
  await other.evaluate(() => window.editor.actions.run('library'));
  const otherItems = other.getByRole('listitem');
  await expect(otherItems).toHaveCount(1);
  await board.button('Add to library').click();
  await expect(otherItems).toHaveCount(2);
  await board.button('Remove “Red box”').click();
  await expect(otherItems).toHaveCount(1);
  await board.button('Put back the removed item').click();
  await expect(otherItems).toHaveCount(2);
});
