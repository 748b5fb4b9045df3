import { degrees, near, rect, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';
import { fillBoard } from '../testing/random-board';

function row(count) {
  const { user, editor } = start();
  return {
    user,
    editor,
    ids: Array.from({ length: count }, (_, i) => user.add(100 + 200 * i, 300, 100, 100)),
  };
}

test('a group takes the place of its topmost member, and gives it back', () => {
  const {
    user,
    editor,
    ids: [a, b, c, d],
  } = row(4);
  editor.select([c, a]);
  const [group] = user.key('Control', 'g').selected;
  expect(editor.getAllElementIds()).toEqual([b, group, a, c, d]);
  expect(editor.getElement(group)).toMatchObject(rect(100, 300, 500, 100));
  expect(user.key('Control', 'Shift', 'g').selected).toEqual([a, c]);
  expect(editor.getAllElementIds()).toEqual([b, a, c, d]);
});

test('nested groups each keep their own turn, and a member moves in world space', () => {
  const {
    user,
    editor,
    ids: [a, b, c],
  } = row(3);
  const inner = editor.groupElements([a, b]);
  editor.updateElements([{ id: inner, rotation: degrees(90) }]);
  const outer = editor.groupElements([inner, c]);
  const members = [a, b].map((id) => editor.store.get(id));
  editor.updateElements([{ id: outer, rotation: degrees(-90) }]);
  expect([a, b].map((id) => editor.store.get(id))).toEqual(members);
  expect(editor.getElementOBB(inner)).toEqual(near({ ...rect(250, 450, 300, 100), rotation: 0 }));
  user.hold('Control').click(300, 500).release('Control').drag(300, 500, 310, 540);
  expect(editor.getElement(a)).toMatchObject(near({ ...rect(260, 490, 100, 100), rotation: 0 }));
});

test("resizing a group goes into its members' sizes", () => {
  const { user, editor, ids } = row(2);
  editor.groupElements(ids);
  user.pull('right', 300, 0);
  expect(editor.getElement(ids[1])).toMatchObject(near(rect(500, 300, 200, 100)));
  expect(editor.store.get(ids[1]).width).toBeCloseTo(200);
});

test('a group goes with its last member, and its members go with it', () => {
  const {
    user,
    editor,
    ids: [a, b, c],
  } = row(3);
  const outer = editor.groupElements([editor.groupElements([a, b]), c]);
  editor.deleteElements([a, b]);
  expect(editor.getAllElementIds()).toEqual([outer, c]);
  expect(user.key('Delete').board).toEqual([]);
});

test("ungrouping keeps the group's opacity on its members", () => {
  const { editor, ids } = row(2);
  const group = editor.groupElements(ids);
  editor.updateElements([
    { id: group, opacity: 0.5 },
    { id: ids[0], opacity: 0.5 },
  ]);
  editor.ungroupElements([group]);
  expect(ids.map((id) => editor.getElement(id).opacity)).toEqual([0.25, 0.5]);
});

test.each(seeds(8))('grouping and ungrouping at any depth moves nothing (seed %d)', (seed) => {
  const random = seeded(seed);
  const { editor } = start();
  fillBoard(editor, random, 12);
  const leaves = editor.scene
    .rank()
    .filter((view) => view.hasInk)
    .map(({ id }) => id);
  const transforms = () => leaves.map((id) => editor.scene.get(id).transform);
  const before = near(transforms());
  for (let step = 0; step < 25; step++) {
    const ids = editor.getAllElementIds().filter(() => random.chance(0.2));
    editor[random.pick(['groupElements', 'ungroupElements'])](ids);
    expect(transforms()).toEqual(before);
    expect(editor.scene.rank().filter((view) => !view.hasInk && view.children.length === 0)).toEqual([]);
  }
});
