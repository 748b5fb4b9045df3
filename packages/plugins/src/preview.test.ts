import { rectsMeet } from '@warpboard/editor-utils';
import { near, rect, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from './testing/driver';
import { fillBoard } from './testing/random-board';

/** Ids are left out, because a copy gets its own only on release. */
const picture = ({ preview }, area) =>
  [...preview.collect(area, 'board'), ...preview.floating]
    .filter((view) => rectsMeet(view.inkBounds, area))
    .map(({ transform, drawing, opacity }) => ({ transform, drawing, opacity }));

function grabInside(user) {
  const [from, to] = [user.handle('top-left'), user.handle('bottom-right')];
  return user.down((from.x + to.x) / 2, (from.y + to.y) / 2);
}

const GESTURES = {
  move: grabInside,
  copy: (user) => grabInside(user).hold('Alt'),
  resize: (user) => user.grab('bottom-right'),
  rotate: (user) => user.grab('rotate'),
  draw: (user) => user.key('o').down(500, 300),
};

test.each(Object.keys(GESTURES))('the picture in mid-%s is the one after release', (name) => {
  for (const seed of seeds(12)) {
    const random = seeded(seed);
    const { user, editor } = start();
    fillBoard(editor, random, 16);
    editor.select(seeds(4).map(() => random.pick(editor.getAllElementIds())));
    GESTURES[name](user).moveBy(random.integer(20, 200), random.integer(-200, 200));
    expect(editor.preview.draft).toBeDefined();
    const areas = [rect(-5000, -5000, 10000, 10000), rect(400, 250, 300, 200)];
    const drafted = areas.map((area) => picture(editor, area));
    user.up();
    expect(areas.map((area) => picture(editor, area))).toEqual(near(drafted));
  }
});

test('copies made in a group and in its topmost inner group stack as they will after release', () => {
  const { user, editor } = start();
  const [a, b, c] = [100, 300, 500].map((x) => user.add(x, 100, 100, 100));
  editor.groupElements([a, editor.groupElements([b, c])]);
  editor.select([a, b]);
  const lefts = () => editor.preview.collect(rect(0, 0, 999, 999), 'board').map(({ minX }) => minX);
  user.down(150, 150).hold('Alt').moveBy(10, 0);
  expect(lefts()).toEqual([100, 300, 500, 310, 110]);
  user.up();
  expect(lefts()).toEqual([100, 300, 500, 310, 110]);
});
