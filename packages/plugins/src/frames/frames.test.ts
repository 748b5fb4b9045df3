import { beforeEach, expect, test } from 'vitest';
import { start } from '../testing/driver';

let user, editor, frame;
beforeEach(() => {
  ({ user, editor } = start());
  editor.preferences.set({ snap: false });
  frame = user.add(100, 100, 400, 300, { type: 'frame', props: { text: 'Plan' } });
});

const parentOf = (id) => editor.getElement(id).parent;
const bounds = (id) => editor.getElementBounds(id);

test('its name is no part of its box, but it and the edge take clicks, and the inside does not', () => {
  editor.updateElements([{ id: frame, props: { fill: 'white' } }]);
  expect(bounds(frame)).toEqual({ x: 100, y: 100, width: 400, height: 300 });
  expect(
    [
      [110, 86],
      [500, 200],
      [300, 200],
    ].map(([x, y]) => editor.hitTest({ x, y })),
  ).toEqual([frame, frame, undefined]);
});

test('what is put on it belongs to it and moves with it, until it is dragged off, each in one undo step', () => {
  const box = user.add(600, 150, 60, 60);
  user.drag(630, 180, 230, 180);
  expect(parentOf(box)).toBe(frame);
  user.drag(110, 86, 110, 186);
  expect(bounds(box)).toMatchObject({ x: 200, y: 250 });
  user.drag(230, 280, 830, 280);
  expect([parentOf(box), bounds(frame).x]).toEqual([undefined, 100]);
  editor.undo();
  expect([parentOf(box), bounds(box).x]).toEqual([frame, 200]);
});

test('what sticks out is cut off for clicks and marquees too', () => {
  const box = user.add(420, 150, 120, 60);
  expect([editor.hitTest({ x: 480, y: 180 }), editor.hitTest({ x: 530, y: 180 })]).toEqual([box, undefined]);
  expect(editor.intersect({ x: 520, y: 100, width: 100, height: 200 })).toEqual([]);
});

test('a new frame takes in what lies wholly within it, in order, and goes beneath what crosses its edge', () => {
  const [low, crossing, high] = [
    user.add(650, 150, 60, 60),
    user.add(850, 150, 200, 60),
    user.add(660, 160, 60, 60),
  ];
  user.key('f').drag(600, 100, 900, 400);
  const [drawn] = user.selected;
  expect(editor.getAllElementIds()).toEqual([frame, drawn, low, high, crossing]);
  expect([low, high, crossing].map(parentOf)).toEqual([drawn, drawn, undefined]);
});

test('a resize leaves its contents as they are, and lets go of what it no longer covers', () => {
  const [near, far] = [user.add(120, 120, 60, 60), user.add(400, 300, 60, 60)];
  editor.select([frame]);
  user.pull('top-left', 150, 100);
  expect([bounds(near), bounds(far)]).toMatchObject([
    { x: 120, y: 120, width: 60 },
    { x: 400, y: 300, width: 60 },
  ]);
  expect([near, far].map(parentOf)).toEqual([undefined, frame]);
});

test('a marquee takes what is on a frame, and the frame instead once it holds all of it', () => {
  const box = user.add(200, 200, 60, 60);
  user.down(50, 50).move(300, 300);
  expect(user.selected).toEqual([box]);
  expect(user.move(600, 500).selected).toEqual([frame]);
  expect(user.move(300, 300).up().selected).toEqual([box]);
});

test('an arrow leaves the frame when its target does, so it is never cut off', () => {
  const [a, b] = [user.add(120, 120, 60, 60), user.add(400, 300, 60, 60)];
  const [arrow] = editor.createElements([
    { type: 'arrow', props: { start: { target: a }, end: { target: b } } },
  ]);
  expect(parentOf(arrow)).toBe(frame);
  user.drag(430, 330, 830, 330);
  expect(parentOf(arrow)).toBeUndefined();
});

test('a duplicate has its own contents, and removing only the frame keeps them', () => {
  user.add(200, 200, 60, 60);
  editor.select([frame]);
  user.key('Control', 'd');
  expect(editor.scene.roots.map((root) => root.children.length)).toEqual([1, 1]);
  editor.select([frame]);
  editor.actions.run('remove-frame');
  expect([editor.store.size, bounds(user.selected[0]).x]).toEqual([3, 200]);
});

test('slides go in reading order, take no edits, and give the view back', () => {
  const add = (x, y, text) => user.add(x, y, 400, 300, { type: 'frame', props: { text } });
  add(100, 500, 'Third');
  add(600, 80, 'Second');
  editor.actions.run('present');
  const names = [
    editor.getSlideState().name,
    user.key(' ') && editor.getSlideState().name,
    user.click(9, 9) && editor.getSlideState().name,
  ];
  expect(names).toEqual(['Plan', 'Second', 'Third']);
  user.key('ArrowRight').key('Control', 'z').wait(1000);
  expect([editor.store.size, editor.viewport.getLocalPoint(editor.viewport.centre)]).toEqual([
    3,
    { x: expect.closeTo(300), y: expect.closeTo(650) },
  ]);
  user.key('Escape');
  expect([editor.getSlideState(), editor.viewport.camera]).toEqual([undefined, { x: 0, y: 0, zoom: 1 }]);
});
