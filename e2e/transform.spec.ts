import { expect, near, test } from './support/board';
import { box, DEGREE } from './support/shapes';

async function selected(board, ...elements) {
  const ids = await board.create(elements);
  await board.call('select', ids);
  return ids;
}

test('a drag moves, along one axis with Shift, a copy with Alt, and arrows nudge', async ({ board }) => {
  await board.create([box(200, 200)]);
  await board.drag([250, 250], [300, 280]);
  await board.drag([300, 280], [400, 290], { keys: ['Shift'] });
  await board.drag([400, 280], [400, 480], { keys: ['Alt'] });
  await board.press('ArrowLeft', 'Shift+ArrowDown');
  expect(await board.elements()).toEqual([near({ x: 350, y: 230 }), near({ x: 349, y: 440 })]);
});

test('handles resize, in ratio with Shift, about the centre with Alt, and flip through zero', async ({
  board,
}) => {
  const [id] = await selected(board, box(300, 300, 200, 100));
  for (const [handle, to, keys, expected] of [
    ['top-left', [250, 280], [], { x: 250, y: 280, width: 250, height: 120 }],
    ['bottom', [450, 450], [], { x: 300, y: 300, width: 200, height: 150 }],
    ['bottom-right', [700, 410], ['Shift'], { x: 300, y: 300, width: 400, height: 200 }],
    ['right', [550, 350], ['Alt'], { x: 250, y: 300, width: 300, height: 100 }],
    ['right', [220, 350], [], { x: 220, y: 300, width: 80, height: 100, flip: true }],
  ]) {
    await board.drag(await board.handle(handle), to, { keys });
    const resized = await board.element(id);
    expect(resized).toEqual(near({ rotation: 0, flip: false, ...expected }));
    expect(resized.props.strokeWidth).toBe(2);
    await board.press('Control+z');
  }
});

test('the knob rotates, in steps with Shift, and a turned shape resizes along itself', async ({ board }) => {
  const [id] = await selected(board, box(300, 300, 200, 100));
  await board.drag(await board.handle('rotate'), [500, 300]);
  expect((await board.element(id)).rotation).toBeCloseTo(Math.atan2(100, 50));
  await board.drag(await board.handle('rotate'), [600, 360], { keys: ['Shift'] });
  expect(await board.element(id)).toEqual(near({ x: 300, y: 300, rotation: 90 * DEGREE }));
  await board.drag(await board.handle('right'), [400, 500]);
  expect(await board.call('getElementBounds', id)).toEqual(near({ x: 350, y: 250, width: 100, height: 250 }));
});

test('several elements rotate together, in a box that turns with them', async ({ board }) => {
  await selected(board, box(200, 300), box(400, 300));
  await board.drag(await board.handle('rotate'), [500, 350]);
  expect(await board.elements()).toEqual([
    near({ x: 300, y: 200, rotation: 90 * DEGREE }),
    near({ x: 300, y: 400, rotation: 90 * DEGREE }),
  ]);
  expect(await board.handle('top-left')).toEqual([expect.closeTo(400), expect.closeTo(200)]);
});

test('stretching rotated shapes skews them, and stretching back restores them', async ({ board }) => {
  const [turned] = await selected(board, box(250, 300, 100, 100, { rotation: 45 * DEGREE }), box(400, 300));
  const [left] = await board.handle('left');
  await board.drag([500, 350], [1000 - left, 350]);
  expect(Math.abs((await board.element(turned)).skew)).toBeCloseTo(Math.atan(3 / 4));
  await board.drag(await board.handle('right'), [500, 350]);
  expect(await board.element(turned)).toEqual(
    near({ x: 250, y: 300, width: 100, height: 100, rotation: 45 * DEGREE, skew: 0 }),
  );
});

test('Escape cancels a move, a resize and a rotation', async ({ board }) => {
  const ids = await selected(board, box(300, 300));
  const before = await board.elements();
  for (const from of [[350, 350], await board.handle('right'), await board.handle('rotate')]) {
    await board.drag(from, [600, 500], { release: false });
    await board.press('Escape');
    await board.release();
    expect(await board.elements()).toEqual(before);
    expect(await board.selectedIds()).toEqual(ids);
  }
});

test('a drag ends with its own button, while another is still down', async ({ board, page }) => {
  const [id] = await selected(board, box(300, 300));
  await board.drag([350, 350], [450, 350], { release: false });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up();
  await page.mouse.move(650, 550);
  await page.mouse.up({ button: 'right' });
  expect(await board.element(id)).toEqual(near({ x: 400, y: 300 }));
});
