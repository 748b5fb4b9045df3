import { near, point, rect } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

const TARGET = rect(100, 50, 200, 100);
const FITTED = near({ x: -512, y: -176, zoom: 5.76 });
const finger = (id) => ({ id, device: 'touch' });

test.each([
  ['the wheel', (user) => user.wheel(0, 0, -30, -40)],
  ['the hand', (user) => user.key('h').drag(100, 100, 130, 140)],
  ['Space-drag', (user) => user.key('r').hold(' ').drag(100, 100, 130, 140)],
  ['the middle button', (user) => user.down(100, 100, { button: 1 }).move(130, 140).up()],
  ['Shift-wheel, sideways', (user) => user.wheel(0, 0, 0, -40).hold('Shift').wheel(0, 0, 0, -30)],
  [
    'two fingers',
    (user) =>
      user
        .down(100, 100, finger(1))
        .down(200, 100, finger(2))
        .move(130, 140, finger(1))
        .move(230, 140, finger(2)),
  ],
])('%s pans and edits nothing', (_, pan) => {
  const { user, editor } = start();
  user.add(50, 50, 300, 300);
  const { board } = user;
  pan(user);
  expect(editor.viewport.camera).toEqual(near({ x: 30, y: 40, zoom: 1 }));
  expect(user.board).toEqual(board);
});

test('Space is forgotten when the window loses focus', () => {
  const { user, editor } = start();
  user.hold(' ').editor.input.blur();
  user.drag(100, 100, 200, 200);
  expect(editor.viewport.x).toBe(0);
});

test.each([3, 100, 5000])('Ctrl-wheel by %d zooms about the pointer by a bounded step, and back', (delta) => {
  const {
    user,
    editor: { viewport },
  } = start();
  user.hold('Control').wheel(350, 220, 0, -delta);
  expect(viewport.zoom).toBeGreaterThan(1);
  expect(viewport.zoom).toBeLessThan(1.5);
  expect(viewport.getLocalPoint(point(350, 220))).toEqual(near(point(350, 220)));
  user.wheel(350, 220, 0, delta);
  expect(viewport.camera).toEqual(near({ x: 0, y: 0, zoom: 1 }));
});

test('a pinch keeps the board under both fingers, and drops what the first began', () => {
  const { user, editor } = start();
  user.key('p').down(100, 100, finger(1)).down(200, 100, finger(2)).move(400, 100, finger(2));
  expect(editor.viewport.camera).toEqual(near({ x: -200, y: -200, zoom: 3 }));
  user.up(finger(2)).move(110, 100, finger(1)).up(finger(1));
  expect(editor.viewport.camera).toEqual(near({ x: -190, y: -200, zoom: 3 }));
  expect(user.board).toEqual([]);
});

test.each([
  ['empty space', 800],
  ['another element', 550],
])('a pinch that begins on %s keeps the selection', (_, x) => {
  const { user, editor } = start();
  const id = user.add(100, 100, 100, 100);
  user.add(500, 100, 100, 100);
  editor.select([id]);
  user.down(x, 150, finger(1)).down(900, 400, finger(2)).up(finger(1)).up(finger(2));
  expect(user.selected).toEqual([id]);
});

test('a glide arrives after its duration, then asks for no more frames', () => {
  const { user, editor } = start();
  editor.zoomToRect(TARGET, { duration: 400, cubeBezier: [0, 0, 1, 1] });
  user.wait(200);
  expect(editor.viewport.zoom).toBeCloseTo(Math.sqrt(5.76));
  user.wait(200);
  expect(editor.viewport.camera).toEqual(FITTED);
  expect(user.wait(32).wantsFrame).toBe(false);
});

test('a duration of 0 jumps', () => {
  const { editor } = start();
  editor.zoomToRect(TARGET, { duration: 0 });
  expect(editor.viewport.camera).toEqual(FITTED);
});

test.each([
  ['a press', (user) => user.down(5, 5)],
  ['the wheel', (user) => user.wheel(0, 0, 0, 1)],
  ['a key', (user) => user.key('x')],
  ['a program', (user) => user.editor.viewport.translate(1, 0)],
])('%s interrupts a glide', (_, interrupt) => {
  const { user, editor } = start();
  editor.zoomToRect(TARGET);
  interrupt(user.wait(100));
  const { camera } = editor.viewport;
  user.wait(1000);
  expect(editor.viewport.camera).toEqual(camera);
});

test('with nothing to fit the camera stays, and a flat line fits by its length', () => {
  const { user, editor } = start();
  editor.zoomToFit();
  editor.zoomToElement('unknown');
  expect(user.wait(1000).editor.viewport.camera).toEqual({ x: 0, y: 0, zoom: 1 });
  editor.zoomToElement(user.add(0, 0, 100, 0, { type: 'line', props: {} }), { duration: 0 });
  expect(editor.viewport.zoom).toBeCloseTo(11.52);
});

test('Shift+1 fits all, Shift+2 the selection, and Shift+0 is 100%', () => {
  const { user, editor } = start();
  editor.select([user.add(100, 50, 200, 100)]);
  user.add(1000, 50, 252, 100);
  expect(user.key('Shift', '2').wait(1000).editor.viewport.camera).toEqual(FITTED);
  expect(user.key('Shift', '0').wait(1000).editor.viewport.camera).toEqual(near({ x: 440, y: 300, zoom: 1 }));
  expect(user.key('Shift', '1').wait(1000).editor.viewport.camera).toEqual(near({ x: -36, y: 300, zoom: 1 }));
});

test('quick presses of a zoom key add up', () => {
  const { user } = start();
  expect(user.key('=').wait(32).key('=').wait(1000).editor.viewport.zoom).toBe(4);
});

test('a double-click glides to the smallest hollow shape round it, even in a group', () => {
  const { user, editor } = start();
  editor.groupElements([user.add(100, 50, 200, 100, { props: {} }), user.add(0, 0, 600, 600, { props: {} })]);
  expect(user.doubleClick(200, 100).wait(1000).editor.viewport.camera).toEqual(FITTED);
});
