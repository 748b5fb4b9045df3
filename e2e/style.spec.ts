import { expect, test } from './support/board';
import { countDifferences, SAME } from './support/pictures';
import { box } from './support/shapes';

const choice = ({ page }, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true });

test('the panel restyles the selection and what is drawn next', async ({ board, page }) => {
  const [id] = await board.create([box(200, 200)]);
  await board.click([250, 250]);
  await choice(board, 'Stroke', 'Red').click();
  await choice(board, 'Fill', 'Green').click();
  await choice(board, 'Stroke width', 'Extra bold').click();
  const style = { stroke: '#e03131', fill: '#b2f2bb', strokeWidth: 8 };
  expect((await board.element(id)).props).toMatchObject(style);
  await expect(choice(board, 'Fill', 'Green')).toHaveAttribute('aria-pressed', 'true');
  const { at } = await board.pixels();
  expect([at(250, 202), at(250, 250)]).toEqual([
    [0xe0, 0x31, 0x31],
    [0xb2, 0xf2, 0xbb],
  ]);

  await page.getByLabel('Custom fill').fill('#123456');
  await board.press('ArrowRight');
  expect(await board.element(id)).toMatchObject({ x: 201, props: { fill: '#123456' } });
  await board.press('o');
  await board.drag([400, 200], [500, 300]);
  expect((await board.elements())[1].props).toMatchObject({ ...style, fill: '#123456' });
});

test('one drag of the opacity slider is one undo step', async ({ board, page }) => {
  const [id] = await board.create([box(200, 200)]);
  await board.click([250, 250]);
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await board.drag([x + width - 7, y + height / 2], [x - 5, y + height / 2], { steps: 4 });
  expect((await board.element(id)).opacity).toBe(0.05);
  await board.press('Control+z');
  expect((await board.element(id)).opacity).toBe(1);
  await expect(page.getByRole('slider')).toHaveValue('100');
});

test('the panel shows only what applies, and no value where the selection has several', async ({
  board,
  page,
}) => {
  const titles = page.locator('.wb-section-title');
  await expect(titles).toHaveCount(0);
  await board.press('p');
  await expect(titles).toHaveText(['Stroke', 'Stroke width', 'Opacity']);
  await board.press('t');
  await expect(titles).toHaveText(['Colour', 'Font', 'Text size', 'Alignment', 'Opacity']);

  await board.create([box(200, 200), box(400, 200, 100, 100, { opacity: 0.5, props: { fill: 'red' } })]);
  await board.press('Control+a');
  await expect(titles).toHaveText([
    'Stroke',
    'Fill',
    'Stroke width',
    'Line style',
    'Opacity',
    'Align',
    'Order and flip',
  ]);
  await expect(
    page.getByRole('group', { name: 'Fill' }).getByRole('button', { pressed: true }),
  ).toHaveAccessibleName('Solid fill');
  await expect(page.getByRole('group', { name: 'Opacity' })).toContainText('Mixed');
});

test('taking the fill from a shape without a stroke gives the stroke back', async ({ board }) => {
  const [id] = await board.create([box(200, 200)]);
  await board.click([250, 250]);
  await choice(board, 'Stroke', 'None').click();
  await board.idle();
  await choice(board, 'Fill', 'None').click();
  expect((await board.element(id)).props).toMatchObject({ fill: 'transparent', stroke: '#1d1d22' });
});

test('the pen still has ink after a shape has lost its stroke', async ({ board }) => {
  await board.create([box(200, 200)]);
  await board.click([250, 250]);
  await choice(board, 'Stroke', 'None').click();
  await board.press('p');
  await board.drag([400, 200], [500, 200]);
  expect((await board.elements())[1].props.stroke).toBe('#1d1d22');
});

test('the panel dashes, hatches and roughens a shape, which looks the same after a reload', async ({
  board,
}) => {
  const [id] = await board.create([box(200, 200)]);
  await board.click([250, 250]);
  await choice(board, 'Line style', 'Dashed').click();
  await choice(board, 'Line style', 'Hand-drawn').click();
  await choice(board, 'Fill', 'Cross-hatched').click();
  expect((await board.element(id)).props).toMatchObject({
    dash: 'dashed',
    handDrawn: true,
    fillStyle: 'cross-hatch',
  });
  await board.press('Escape');
  const clip = { x: 190, y: 190, width: 120, height: 120 };
  const before = await board.pixels(clip);
  await board.reload();
  expect(countDifferences(before, await board.pixels(clip), ...SAME)).toBe(0);
});

test('the highlighter has colours and widths of its own', async ({ board }) => {
  await board.press('Shift+D');
  await choice(board, 'Stroke', 'Green').click();
  await choice(board, 'Stroke width', 'Bold').click();
  await board.drag([200, 200], [400, 200]);
  await board.press('p');
  await board.drag([200, 300], [400, 300]);
  expect(await board.elements()).toMatchObject([
    { type: 'highlighter', props: { stroke: '#2fe05a', strokeWidth: 32 } },
    { type: 'pen', props: { stroke: '#1d1d22', strokeWidth: 2 } },
  ]);
});
