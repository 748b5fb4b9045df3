import { rectAround, rectContains } from '@warpboard/editor-utils';
import { degrees, point, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';
import { fillBoard } from '../testing/random-board';

function threeSquares() {
  const { user, editor } = start();
  return { user, editor, ids: [100, 300, 500].map((x) => user.add(x, 100, 100, 100)) };
}

test('a click selects, Shift toggles, and empty space clears', () => {
  const {
    user,
    ids: [a, b],
  } = threeSquares();
  expect(user.click(150, 150).selected).toEqual([a]);
  expect(user.hold('Shift').click(350, 150).selected).toEqual([a, b]);
  expect(user.click(900, 600).click(150, 150).selected).toEqual([b]);
  expect(user.release('Shift').click(900, 600).selected).toEqual([]);
  expect(user.key('Control', 'a').click(350, 150).selected).toEqual([b]);
  expect(user.key('Escape').selected).toEqual([]);
});

test('a click takes the outermost group, Ctrl reaches inside, and clicks then stay inside', () => {
  const {
    user,
    editor,
    ids: [a, b, c],
  } = threeSquares();
  const outer = editor.groupElements([editor.groupElements([a, b]), c]);
  expect(user.key('Escape').click(150, 150).selected).toEqual([outer]);
  expect(user.hold('Control').click(150, 150).release('Control').selected).toEqual([a]);
  expect(user.click(350, 150).selected).toEqual([b]);
});

test('the marquee updates live, and Ctrl makes it take only what it contains', () => {
  const {
    user,
    ids: [a, b],
  } = threeSquares();
  expect(user.down(50, 50).move(350, 250).selected).toEqual([a, b]);
  expect(user.hold('Control').selected).toEqual([a]);
  expect(user.release('Control').move(60, 60).selected).toEqual([]);
});

test('Shift adds a marquee to the selection', () => {
  const {
    user,
    ids: [a, , c],
  } = threeSquares();
  expect(user.click(550, 150).hold('Shift').down(50, 50).move(700, 250).move(150, 150).up().selected).toEqual(
    [a, c],
  );
});

test('Escape brings back the selection from before a marquee, with its turned box', () => {
  const {
    user,
    editor,
    ids: [a, b],
  } = threeSquares();
  editor.select([a, b]);
  editor.placeSelection({ rotation: 0.3 });
  expect(user.down(900, 600).move(550, 150).key('Escape').up().selected).toEqual([a, b]);
  expect(editor.getSelectionPlacement().rotation).toBeCloseTo(0.3);
});

test('the marquee goes by the true turned shape', () => {
  const { user } = start();
  const id = user.add(250, 250, 100, 100, { rotation: degrees(45) });
  expect(user.down(370, 370).move(350, 350).selected).toEqual([]);
  expect(user.move(330, 330).selected).toEqual([id]);
});

test("the marquee scrolls at the window's edge, until it is let go", () => {
  const { user, editor } = start();
  const id = user.add(1500, 100, 50, 50);
  expect(user.down(600, 50).move(1279, 300).selected).toEqual([]);
  expect(user.wait(1000).selected).toEqual([id]);
  const { x } = user.up().editor.viewport;
  user.wait(500);
  expect(editor.viewport.x).toBe(x);
});

test.each(seeds(15))('the marquee equals a scan at every step of a random path (seed %d)', (seed) => {
  const random = seeded(seed);
  const { user, editor } = start();
  fillBoard(editor, random, 32);
  const touches = (view, area) =>
    view.hasInk ? editor.touches(view, area) : view.children.some((child) => touches(child, area));
  const anyPoint = () => point(random.integer(20, 1260), random.integer(20, 780));
  let origin = anyPoint();
  while (editor.hitTest(origin)) origin = anyPoint();
  user.down(origin.x, origin.y).moveBy(10, 10);
  let [at, contains] = [origin, false];
  for (let step = 0; step < 80; step++) {
    const creep = point(at.x + random.integer(-25, 25), at.y + random.integer(-25, 25));
    at = random.pick([anyPoint(), creep, creep, creep, point(origin.x, at.y)]);
    if (random.chance(0.1)) contains = !contains;
    user[contains ? 'hold' : 'release']('Control');
    const area = rectAround([origin, at]);
    const taken = editor.scene.roots.filter((root) =>
      contains ? rectContains(area, root.bounds) : touches(root, area),
    );
    expect(user.move(at.x, at.y).selected).toEqual(taken.map(({ id }) => id).sort());
  }
});

test('a marquee keeps its cursor over what it has selected', () => {
  const { user, editor } = start();
  user.add(100, 100, 100, 100);
  user.trace([50, 50], [100, 100], [150, 150]);
  expect([user.selected.length, editor.input.cursor]).toEqual([1, 'default']);
});
