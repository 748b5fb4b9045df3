import { expect, test } from './support/board';
import { turnWheel } from './support/devices';
import { box } from './support/shapes';

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
});

test('on Apple devices Cmd does what Ctrl does elsewhere', async ({ board }) => {
  const [first] = await board.create([box(200, 200), box(400, 200)]);
  await board.press('Control+z');
  expect(await board.elements()).toHaveLength(2);
  await board.press('Meta+a', 'Meta+g');
  expect(await board.elements()).toHaveLength(3);
  await board.click([250, 250], { keys: ['Meta'] });
  expect(await board.selectedIds()).toEqual([first]);
  await board.press('Meta+z');
  expect(await board.elements()).toHaveLength(2);

  await turnWheel(board, [400, 300], [0, -100], 'Meta');
  expect((await board.camera()).zoom).toBeCloseTo(Math.exp(0.2));
  await expect(board.button('Redo').locator('kbd')).toHaveAttribute('data-text', '⇧⌘Z');
});
