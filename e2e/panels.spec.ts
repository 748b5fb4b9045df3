import { expect, test } from './support/board';
import { box } from './support/shapes';

test('every button in the toolbar takes up its tool', async ({ board, page }) => {
  for (const label of ['Hand', 'Pen', 'Rectangle', 'Text', 'Select']) {
    await board.button(label).click();
    await expect(board.button(label)).toHaveAttribute('aria-pressed', 'true');
    expect(await page.evaluate(() => window.editor.input.tool.name)).toBe(label.toLowerCase());
  }
  const chooser = page.waitForEvent('filechooser');
  await board.button('Image').click();
  await chooser;
});

test('a flyout offers the other shapes, lets a press through, and remembers the choice', async ({
  board,
  page,
}) => {
  await board.button('Rectangle').click();
  await page.getByRole('menuitemradio', { name: 'Diamond' }).click();
  await board.drag([300, 200], [400, 300]);
  await board.button('Diamond').click();
  await expect(page.getByRole('menuitemradio', { name: 'Diamond' })).toBeChecked();
  await board.drag([500, 200], [600, 300]);
  await expect(page.getByRole('menu')).toBeHidden();
  await board.press('o');
  await expect(board.button('Ellipse')).toHaveAttribute('aria-pressed', 'true');
  expect((await board.elements()).map(({ type }) => type)).toEqual(['diamond', 'diamond']);
});

test('several elements are aligned from the side panel', async ({ board }) => {
  const [, id] = await board.create([box(200, 200), box(300, 350)]);
  await board.press('Control+a');
  await board.button('Align left').click();
  expect((await board.element(id)).x).toBe(200);
});

test('every button in the edit and zoom bars does its work', async ({ board, page }) => {
  await board.create([box(100, 50, 200, 100), { type: 'text', x: 120, y: 90, props: { text: 'Hi' } }]);
  await board.press('Control+a');
  for (const [label, count] of [
    ['Group', 3],
    ['Ungroup', 2],
    ['Duplicate', 4],
    ['Delete', 2],
    ['Undo', 4],
    ['Redo', 2],
  ]) {
    await board.button(label).click();
    expect(await board.elements(), label).toHaveLength(count);
  }
  for (const [label, zoom] of [
    ['Zoom in', 2],
    ['Zoom to fit', 5.76],
    ['Zoom out', 4],
    ['Zoom to 100%', 1],
  ]) {
    await board.button(label).click();
    await board.idle();
    expect((await board.camera()).zoom, label).toBeCloseTo(zoom);
  }
  await board.call('select', [(await board.elements())[1].id]);
  await board.button('Edit text').click();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toBeFocused();
});

test('buttons work from the keyboard, and after a click Space still pans', async ({ board }) => {
  await board.button('Rectangle').focus();
  await board.press('Space');
  await expect(board.button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
  await board.button('Pen').click();
  await board.drag([300, 300], [350, 300], { keys: ['Space'] });
  expect((await board.camera()).x).toBe(50);
  await expect(board.button('Pen')).toHaveAttribute('aria-pressed', 'true');
});

for (const [width, height] of [
  [1280, 800],
  [1024, 768],
  [820, 1100],
  [390, 760],
  [320, 568],
  [844, 390],
]) {
  test(`at ${width}x${height} the panels and their tooltips fit, and none covers another`, async ({
    board,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const ids = await board.create([box(20, 200), box(20, 320), { type: 'text', props: { text: 'Hi' } }]);
    await board.call('groupElements', ids.slice(0, 2));
    await board.press('Control+a');
    const faults = () =>
      page.evaluate(() => {
        const rectOf = (element) => element.getBoundingClientRect();
        const isInside = (a, b) =>
          a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
        const overlap = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const screen = rectOf(document.body);
        const panels = [...document.querySelectorAll('.wb-panel')].filter((panel) => panel.checkVisibility());
        const misplaced = panels.filter(
          (panel) =>
            !isInside(rectOf(panel), screen) ||
            panels.some((other) => other !== panel && overlap(rectOf(panel), rectOf(other))),
        );
        const clipped = [...document.querySelectorAll('.wb-tooltip')].filter((tooltip) => {
          if (!tooltip.parentElement.checkVisibility()) return false;
          const scroller = tooltip.closest('.wb-side-panel');
          tooltip.style.display = 'flex';
          const { left, right, top, bottom } = scroller ? rectOf(scroller) : screen;
          const fits = isInside(rectOf(tooltip), { left, right, top, bottom: scroller ? Infinity : bottom });
          tooltip.style.display = '';
          return !fits;
        });
        return [...misplaced.map(({ className }) => className), ...clipped.map(({ innerHTML }) => innerHTML)];
      });
    expect(await faults()).toEqual([]);
    if (await board.button('Style').isVisible()) await board.button('Style').click();
    expect(await faults()).toEqual([]);
  });
}
