import { fromFlat, polygonContains, someSegment, toFlat } from '@warpboard/editor-utils';
import { seeded, seeds } from '@warpboard/editor-utils/testing';
import { bodyOf, outlineOf, viewMeetsCapsule } from '@warpboard/renderer';
import { expect, test, vi } from 'vitest';
import { unitOf } from '../select/selectable';
import { start } from '../testing/driver';
import { addHolder } from '../testing/holder';
import { fillBoard } from '../testing/random-board';

const around = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

test('it selects live what it encloses or cuts, never what is locked, and hands over to the select tool', () => {
  const { user, editor } = start();
  const ids = [user.add(150, 150, 50, 50), user.add(380, 150, 100, 50)];
  user.lock(user.add(250, 150, 50, 50));
  user.add(390, 290, 200, 200, { type: 'ellipse' });
  user.add(50, 50, 900, 600);
  expect(user.key('q').trace(...around(100, 100, 400, 300)).selected).toEqual(ids);
  expect(user.up().selected).toEqual(ids);
  expect(editor.input.tool.name).toBe('select');
});

test('Shift adds, Escape restores, and Alt-drag lassos from the select tool', () => {
  const { user, editor } = start();
  const [first, second] = [user.add(150, 150, 50, 50), user.add(550, 150, 50, 50)];
  editor.select([first]);
  expect(user.key('q').trace(...around(500, 100, 700, 300)).selected).toEqual([second]);
  expect(user.key('Escape').up().selected).toEqual([first]);
  expect(
    user
      .hold('Shift')
      .trace(...around(500, 100, 700, 300))
      .up().selected,
  ).toEqual([first, second]);
  expect(
    user
      .release('Shift')
      .hold('Alt')
      .trace(...around(100, 100, 300, 300))
      .up().selected,
  ).toEqual([first]);
});

test('a frame is taken only when enclosed, and then in place of its children', () => {
  const { user, editor } = start();
  const child = user.add(320, 220, 50, 50);
  const frame = addHolder(editor, { x: 200, y: 200, width: 200, height: 200 }, [
    child,
    user.add(420, 220, 20, 20),
  ]);
  user.key('q').trace([100, 100], [500, 100], [500, 500]);
  expect(user.selected).toEqual([child]);
  expect(user.move(100, 500).selected).toEqual([frame]);
  expect(user.move(500, 500).selected).toEqual([child]);
});

test.each(seeds(12))('step by step it selects what the whole loop would (seed %i)', (seed) => {
  const { user, editor } = start();
  const random = seeded(seed);
  fillBoard(editor, random, 40);
  const loop = [{ x: 640, y: 30 }];
  user.key('q').down(640, 30);
  for (let step = 0; step < 7; step++) {
    loop.push({ x: random.between(100, 1200), y: random.between(50, 750) });
    user.move(loop.at(-1).x, loop.at(-1).y);
    const polygon = toFlat(loop);
    const isCaught = (view) =>
      polygonContains(polygon, fromFlat(outlineOf(bodyOf(view.drawing), view.world, 0.25).points)[0]) ||
      someSegment(polygon, true, (x1, y1, x2, y2) =>
        viewMeetsCapsule(view, { from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, radius: 0 }, 'outline', 0.25),
      );
    const caught = editor.scene.rank().filter((view) => view.hasInk && isCaught(view));
    expect(user.selected).toEqual([...new Set(caught.map((view) => unitOf(editor, view).id))].sort());
  }
});

test('a move looks only at the sliver that it adds', () => {
  const { user, editor } = start();
  const cells = Array.from({ length: 4000 }, (_, i) => ({ x: (i % 80) * 16, y: Math.floor(i / 80) * 16 }));
  editor.createElements(cells.map((cell) => ({ type: 'rectangle', ...cell, width: 10, height: 10 })));
  user.key('q').trace([20, 20], [1200, 20], [1200, 760]);
  const search = vi.spyOn(editor.scene, 'search');
  user.move(1190, 765);
  expect(editor.selection.size).toBeGreaterThan(1500);
  expect(search.mock.results.flatMap(({ value }) => value).length).toBeLessThan(400);
});
