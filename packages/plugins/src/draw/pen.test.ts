import { near, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

const PEN = { device: 'pen', id: 1 };
const PALM = { device: 'touch', id: 2 };
const HEEL = { device: 'touch', id: 3 };
const HOME = { x: 0, y: 0, zoom: 1 };
const write = (user) => user.down(100, 100, PEN).move(200, 100, PEN).up(PEN);

test('every coalesced sample is kept, and so is the place where the pointer comes up', () => {
  const { user, editor } = start();
  const samples = Array.from({ length: 200 }, (_, i) => ({ point: { x: 101 + i, y: 100 }, pressure: 0.7 }));
  user
    .key('p')
    .down(100, 100, PEN)
    .move(300, 100, { ...PEN, samples });
  editor.input.pointerUp({ ...PEN, button: 0, pressure: 0, point: { x: 340, y: 130 } });
  const { points, pressures } = user.topmost.props;
  expect([points.length / 2, points.slice(-2), pressures.at(-1)]).toEqual([202, [240, 30], 0.7]);
});

test("a mouse's stairs are smoothed, and its ink thins with speed", () => {
  const { user } = start();
  user.key('p').down(100, 100);
  for (let i = 1; i <= 100; i++) user.move(100 + i, 100 + Math.round(i / 4));
  user.move(260, 140).move(320, 155).up();
  const { points, pressures } = user.topmost.props;
  for (let i = 20; i < 160; i += 2) expect(Math.abs(points[i + 1] - points[i] / 4 - 0.125)).toBeLessThan(0.1);
  expect(pressures.at(-1)).toBeLessThan(0.7 * pressures[90]);
});

test('a move late in a long stroke repaints no more than an early one', () => {
  const { user, editor } = start();
  user.key('p').down(0, 100);
  const costs = Array.from({ length: 3000 }, (_, i) => {
    user.move(3 * i + 3, 100 + 20 * Math.sin(i / 5));
    const { wet } = editor.preview.draft;
    const changed = wet.takeChanged().toRect();
    const [path] = wet.viewsIn(changed)[0].drawing;
    return changed.width + [path, ...path.branches].flatMap(({ points }) => points).length;
  });
  expect(Math.max(...costs.slice(-200))).toBeLessThan(1.1 * Math.max(...costs.slice(0, 200)));
});

test('Shift draws straight and level, even if it is let go first', () => {
  const { user, editor } = start();
  user.key('Shift', 'd').hold('Shift').down(100, 100).move(150, 160).move(300, 104).release('Shift').up();
  expect(user.topmost).toMatchObject(near({ type: 'highlighter', ...rect(100, 100, Math.hypot(200, 4), 0) }));
  expect(editor.input.tool.name).toBe('highlighter');
});

test('a stroke goes on freehand after a straight part', () => {
  const { user } = start();
  user
    .key('p')
    .down(100, 100)
    .hold('Shift')
    .move(150, 130)
    .move(200, 100)
    .release('Shift')
    .move(230, 120)
    .up();
  expect(user.topmost.props.points).toEqual(near([0, 0, 100, 0, 100, 0, 130, 20]));
});

test.each([[[PALM]], [[PALM, HEEL]]])(
  'the stylus takes over from a palm that landed first: %j',
  (touches) => {
    const { user, editor } = start();
    user.key('p');
    touches.forEach((touch, i) => user.down(500 + 50 * i, 500, touch));
    user.down(100, 100, PEN).move(700, 700, PALM).move(200, 100, PEN).up(PEN).move(750, 700, PALM);
    for (const touch of touches) user.up(touch);
    expect(user.board).toMatchObject([{ width: 100, height: 0 }]);
    expect(editor.viewport.camera).toEqual(HOME);
  },
);

test('a palm between strokes neither inks nor nudges the board', () => {
  const { user, editor } = start();
  write(user.key('p')).down(500, 500, PALM).move(505, 506, PALM).up(PALM);
  user.down(500, 500, PALM).move(120, 120, PEN).move(560, 500, PALM);
  write(user).up(PALM);
  expect([user.board.length, editor.viewport.camera]).toEqual([2, HOME]);
});

test('after a stylus a finger pans, but still selects, and inks again on request', () => {
  const { user, editor } = start();
  const swipe = () => user.down(500, 500, PALM).move(550, 520, PALM).up(PALM);
  write(user.key('p'));
  swipe();
  expect([user.board.length, editor.viewport.camera]).toEqual([1, { x: 50, y: 20, zoom: 1 }]);
  expect(user.key('v').down(200, 120, PALM).up(PALM).selected).toHaveLength(1);
  editor.actions.run('draw-with-finger');
  user.key('p');
  expect(swipe().board).toHaveLength(2);
});
