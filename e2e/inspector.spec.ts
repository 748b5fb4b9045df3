import { expect, near, test } from './support/board';
import { box, DEGREE } from './support/shapes';

const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });

async function type(board, name, text, key = 'Enter') {
  await field(board, name).click();
  await board.page.keyboard.insertText(text);
  if (key) await board.press(key);
}

test.beforeEach(async ({ board }) => {
  await board.call('select', await board.create([box(200, 300, 200, 100)]));
});

test('typed values place the element, and the fields follow a drag live', async ({ board }) => {
  const typed = { X: '250,5', Y: '280', Width: '300', Height: ' 120 ', Rotation: '30°', Skew: '−10' };
  for (const [name, text] of Object.entries(typed)) await type(board, name, text);
  expect(await board.elements()).toEqual([
    near({ x: 250.5, y: 280, width: 300, height: 120, rotation: 30 * DEGREE, skew: -10 * DEGREE }),
  ]);
  await board.drag([400, 340], [450, 340], { release: false });
  await expect(field(board, 'X')).toHaveValue('300.5');
  await expect(field(board, 'Skew')).toHaveValue('-10°');
});

test('bad input changes nothing and says why', async ({ board, page }) => {
  const before = await board.elements();
  for (const [name, text, message, shown] of [
    ['X', 'abc', 'X must be a number', '200'],
    ['Y', '0x10', 'Y must be a number', '300'],
    ['Width', '-5', 'Width cannot be less than 0.', '200'],
    ['Skew', '90', 'Skew cannot be more than 89°.', '0°'],
    ['Height', '1e20', 'Height cannot be more than 1,000,000,000,000.', '100'],
  ]) {
    await type(board, name, text);
    await expect(page.getByRole('alert').last()).toContainText(message);
    await expect(field(board, name)).toHaveValue(shown);
  }
  expect(await board.elements()).toEqual(before);
});

test('Escape or an emptied field takes the typing back', async ({ board, page }) => {
  await type(board, 'X', '999', 'Escape');
  await field(board, 'Y').click();
  await board.press('Backspace', 'Enter');
  expect(await board.elements()).toEqual([near({ x: 200, y: 300 })]);
  expect(await board.selectedIds()).toHaveLength(1);
  await expect(field(board, 'Y')).toHaveValue('300');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('arrows step, Tab goes on, and Ctrl+Z undoes from within a field', async ({ board, page }) => {
  await field(board, 'X').click();
  await board.press('ArrowUp');
  await board.press('Shift+ArrowUp');
  await board.press('Tab');
  await page.keyboard.type('50');
  await board.press('Tab');
  expect(await board.elements()).toEqual([near({ x: 211, y: 50 })]);
  await board.press('Control+z');
  expect(await board.elements()).toEqual([near({ x: 211, y: 300 })]);
});

test('a value being typed goes to its own element when something else is clicked', async ({ board }) => {
  await board.create([box(600, 300)]);
  await type(board, 'Width', '50', null);
  await board.click([650, 350]);
  await type(board, 'Width', '70', null);
  await board.button('Duplicate').click();
  expect((await board.elements()).map(({ width }) => width)).toEqual([50, 70, 70]);
});

test('several elements are placed by the box round them', async ({ board }) => {
  await board.create([box(500, 300)]);
  await board.press('Control+a');
  await expect(field(board, 'Width')).toHaveValue('400');
  await type(board, 'Width', '200');
  expect(await board.elements()).toEqual([near({ x: 200, width: 100 }), near({ x: 350, width: 50 })]);
});
