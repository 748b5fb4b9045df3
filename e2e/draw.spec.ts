import { expect, near, test } from './support/board';
import { penStroke } from './support/devices';

const INK = [0x1d, 0x1d, 0x22];

test('R, O and D drag out shapes, which end up selected', async ({ board }) => {
  for (const [key, type, x] of [
    ['r', 'rectangle', 100],
    ['o', 'ellipse', 400],
    ['d', 'diamond', 700],
  ]) {
    await board.press(key);
    await board.drag([x + 200, 300], [x, 200]);
    const drawn = (await board.elements()).at(-1);
    expect(drawn).toEqual(near({ type, x, y: 200, width: 200, height: 100 }));
    expect(await board.selectedIds()).toEqual([drawn.id]);
    await expect(board.button('Select')).toHaveAttribute('aria-pressed', 'true');
  }
  await board.press('Escape');
  const { at } = await board.pixels();
  expect([at(200, 200), at(500, 200), at(750, 225)].map(([red]) => red < 100)).toEqual([true, true, true]);
});

test('Shift draws a square, Alt from the centre, and a click a standard size', async ({ board }) => {
  await board.setCamera({ x: 100, y: 0, zoom: 2 });
  await board.press('r');
  await board.drag([200, 200], [300, 240], { keys: ['Shift'] });
  await board.press('o');
  await board.drag([500, 300], [560, 340], { keys: ['Alt'] });
  await board.press('d');
  await board.click([800, 400]);
  expect(await board.elements()).toEqual([
    near({ x: 50, y: 100, width: 50, height: 50 }),
    near({ x: 170, y: 130, width: 60, height: 40 }),
    near({ x: 320, y: 170, width: 60, height: 60 }),
  ]);
});

test('L draws a line, level with Shift', async ({ board }) => {
  await board.press('l');
  await board.drag([300, 200], [200, 260]);
  await board.press('l');
  await board.drag([400, 400], [600, 410], { keys: ['Shift'] });
  const [free, level] = await board.elements();
  expect(free).toMatchObject({ type: 'line', x: 200, y: 200, props: { points: [100, 0, 0, 60] } });
  expect(level).toEqual(near({ y: 400, width: 200, height: 0 }));
});

test('a shape shows while it is dragged out, and Escape drops it', async ({ board }) => {
  await board.press('r');
  await board.drag([200, 200], [400, 300], { release: false });
  expect((await board.pixels()).at(300, 200)).toEqual(INK);
  await board.press('Escape');
  await board.release();
  expect(await board.elements()).toEqual([]);
  expect((await board.pixels()).at(300, 200)).not.toEqual(INK);
});

test('the pen stays in hand, and a click leaves a dot', async ({ board }) => {
  await board.press('p');
  await board.drag([200, 200], [400, 260], { steps: 5 });
  await board.doubleClick([300, 300]);
  expect(await board.elements()).toEqual([
    near({ type: 'pen', x: 200, y: 200, width: 200, height: 60 }),
    near({ type: 'pen', x: 300, y: 300 }),
    near({ type: 'pen', x: 300, y: 300 }),
  ]);
  expect(await board.camera()).toEqual({ x: 0, y: 0, zoom: 1 });
  expect((await board.pixels()).at(300, 300)[0]).toBeLessThan(160);
});

test('pressing a stylus harder draws a wider stroke', async ({ board }) => {
  await board.press('p');
  await board.button('Extra bold').click();
  const pressures = [0.1, 0.1, 0.1, 0.9, 0.9, 0.9];
  await penStroke(
    board,
    pressures.map((pressure, i) => ({ at: [200 + 60 * i, 200], pressure })),
  );
  const [stroke] = await board.elements();
  expect(stroke.props.pressures).toEqual(pressures);

  const { at } = await board.pixels();
  const widthAt = (x) =>
    Array.from({ length: 40 }, (_, i) => at(x, 180 + i)).filter(([red]) => red < 128).length;
  expect(widthAt(260)).toBeGreaterThan(0);
  expect(widthAt(440)).toBeGreaterThan(1.5 * widthAt(260));
});

test('a drag carries on over a panel', async ({ board }) => {
  await board.press('r');
  await board.drag([900, 500], [1150, 100]);
  expect(await board.elements()).toEqual([near({ x: 900, y: 100, width: 250, height: 400 })]);
});
