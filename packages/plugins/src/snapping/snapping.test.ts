import { near } from '@warpboard/editor-utils/testing';
import { expect, test, vi } from 'vitest';
import { start } from '../testing/driver';
import { addHolder } from '../testing/holder';

/** A target of 200x100 at (100, 100), and a selected box of 60x40 at (600, 500). */
function twoBoxes(fields = {}) {
  const { user, editor } = start();
  const target = user.add(100, 100, 200, 100, fields);
  const id = user.add(600, 500, 60, 40);
  editor.select([id]);
  /** Drags the box until its top-left would be here, and holds it. */
  const carry = (x, y) => user.trace([630, 520], [x + 30, y + 20]);
  return { user, editor, target, id, carry, box: () => editor.getElementBounds(id) };
}

test.each([
  ['left edges', [104, 400], [100, 400]],
  ['centres', [167, 400], [170, 400]],
  ['right edges', [243, 400], [240, 400]],
  ['side by side, with tops level', [305, 97], [300, 100]],
  ['nothing, out of reach', [108, 400], [108, 400]],
])('a move lines up %s', (_, to, [x, y]) => {
  const { carry, box } = twoBoxes();
  carry(...to).up();
  expect(box()).toMatchObject({ x, y });
});

test('a guide runs through both boxes while they are in line, and only then', () => {
  const { user, carry } = twoBoxes();
  expect(carry(104, 400).marks('guide')[0].points).toEqual([100.5, 100.5, 100.5, 440.5]);
  expect(user.move(500, 420).marks('guide')).toEqual([]);
  expect(user.move(134, 420).up().marks('guide')).toEqual([]);
});

test('Ctrl inverts the setting, even in mid-drag', () => {
  const { user, editor, carry, box } = twoBoxes();
  carry(104, 400).hold('Control').up().release('Control');
  expect(box().x).toBe(104);
  user.key('Control', 'z');
  editor.actions.run('toggle-snap');
  expect(carry(104, 400).marks('guide')).toEqual([]);
  user.hold('Control').up();
  expect(box().x).toBe(100);
});

test('the reach is in screen pixels', () => {
  const { user, editor, box } = twoBoxes();
  editor.viewport.setCamera({ x: 0, y: 0, zoom: 0.5 });
  user.drag(315, 260, 70, 210);
  expect(box().x).toBe(100);
});

test('Shift keeps the other axis still, and a copy lines up with its original', () => {
  const { user, carry, box } = twoBoxes();
  user.add(900, 503, 50, 200);
  user.hold('Shift');
  carry(104, 510).up().release('Shift');
  expect(box()).toMatchObject({ x: 100, y: 500 });
  expect(user.hold('Alt').drag(130, 520, 193, 720).topmost).toMatchObject({ x: 160, y: 703 });
});

test.each([
  ['midway between neighbours', [100, 500], 303, 300, 2],
  ['after a row', [100, 230], 364, 360, 2],
  ['before a row', [400, 530, 660], 267, 270, 3],
])('equal gaps: %s', (_, lefts, to, x, count) => {
  for (const isColumn of [false, true]) {
    const { user } = start();
    const turn = (along, aside) => (isColumn ? [aside, along] : [along, aside]);
    for (const left of lefts) user.add(...turn(left, 100), 100, 100);
    user.add(600, 300, 100, 100);
    const guides = user.trace([650, 350], turn(to + 50, 170)).marks('guide');
    expect(guides).toHaveLength(5 * count);
    const { topmost } = user.up();
    expect([topmost.x, topmost.y]).toEqual(turn(x, 120));
  }
});

test('gaps of another row do not attract', () => {
  const { user } = start();
  for (const left of [100, 230]) user.add(left, 100, 100, 100);
  user.add(600, 300, 100, 100);
  expect(user.drag(650, 350, 414, 350).topmost.x).toBe(364);
});

test.each([
  [
    'a freehand stroke',
    ({ editor, target }) => {
      editor.deleteElements([target]);
      editor.createElements([{ type: 'pen', x: 100, y: 100, props: { points: [0, 0, 200, 100] } }]);
    },
  ],
  [
    'a type that is released',
    ({ editor }) => editor.types.register({ ...editor.types.require('rectangle'), release: () => ({}) }),
  ],
  ['a speck', ({ editor, target }) => editor.updateElements([{ id: target, width: 4, height: 4 }])],
  ['what is out of view', ({ editor, target }) => editor.updateElements([{ id: target, y: -110 }])],
  ['what moves along', ({ editor, target, id }) => editor.select([target, id])],
  [
    'the inside of a group',
    ({ editor, user, target, id }) => {
      editor.groupElements([target, user.add(40, 20, 20, 20)]);
      editor.select([id]);
    },
  ],
  [
    'what a frame cuts off',
    ({ editor, target }) => addHolder(editor, { x: 900, y: 20, width: 50, height: 50 }, [target]),
  ],
])('%s does not attract', (_, prepare) => {
  const scene = twoBoxes();
  prepare(scene);
  scene.carry(97, 400).up();
  expect(scene.box().x).toBe(97);
});

test('members of a group attract each other, and a frame and its children both attract', () => {
  const { user, editor, target, id, carry, box } = twoBoxes();
  editor.groupElements([target, id]);
  editor.select([id]);
  carry(243, 400).up();
  expect(box().x).toBe(240);
  addHolder(editor, { x: 700, y: 50, width: 400, height: 200 }, [user.add(760, 100, 100, 50)]);
  user.drag(270, 420, 733, 420);
  expect(box().x).toBe(700);
  user.drag(730, 420, 893, 420);
  expect(box().x).toBe(860);
});

test('what scrolls into view attracts', () => {
  const { user, editor, carry, box } = twoBoxes();
  user.add(5003, 100, 100, 100);
  carry(400, 400);
  editor.viewport.translate(-4600, 0);
  user.up();
  expect(box().x).toBe(5003);
});

test('a resize snaps the sides that move, in ratio with Shift', () => {
  const { user, box } = twoBoxes();
  user.pull('top-left', -297, -303);
  expect(box()).toEqual(near({ x: 300, y: 200, width: 360, height: 340 }));
  user.key('Control', 'z');
  user.pull('left', -297, -320);
  expect(box()).toEqual(near({ x: 300, y: 500, width: 360, height: 40 }));
  user.key('Control', 'z').hold('Shift');
  user.pull('top-left', -297, 0);
  expect(box()).toEqual(near({ x: 300, y: 300, width: 360, height: 240 }));
});

test('snapping never squashes a shape to nothing', () => {
  const { user, box } = twoBoxes();
  user.add(600, 700, 300, 50);
  user.pull('right', -56, 0);
  expect(box().width).toBeCloseTo(4);
  expect(user.key('r').drag(101, 300, 104, 400).topmost).toMatchObject({ x: 100, width: 4 });
});

test('both ends of a new box or line snap, and Shift keeps its angle', () => {
  const { user } = twoBoxes();
  expect(user.key('r').drag(103, 300, 296, 380).topmost).toMatchObject({
    x: 100,
    y: 300,
    width: 200,
    height: 80,
  });
  expect(user.key('l').hold('Shift').drag(803, 97, 900, 197).topmost).toMatchObject(
    near({ x: 803, y: 100, width: 100, height: 100 }),
  );
});

test('the grid takes moves, drawing and arrow keys, but elements come first', () => {
  const { user, editor, carry, box } = twoBoxes({ x: 107 });
  user.key('Control', "'");
  expect(editor.actions.get('toggle-grid').isChecked()).toBe(true);
  carry(104, 409).up();
  expect(box()).toMatchObject({ x: 107, y: 400 });
  user.key('ArrowLeft').key('ArrowLeft').key('Shift', 'ArrowDown');
  expect(box()).toMatchObject({ x: 80, y: 500 });
  expect(user.key('r').drag(709, 291, 831, 369).topmost).toMatchObject({
    x: 700,
    y: 300,
    width: 140,
    height: 60,
  });
});

test('in a crowd, neighbours attract and few elements are looked at', () => {
  const { user, editor } = start();
  const cells = Array.from({ length: 4000 }, (_, i) => ({ x: (i % 80) * 16, y: Math.floor(i / 80) * 16 }));
  editor.createElements(cells.map((cell) => ({ type: 'rectangle', ...cell, width: 10, height: 10 })));
  editor.select([user.add(600, 400, 80, 80)]);
  user.trace([640, 440], [660, 460]);
  const lookUps = vi.spyOn(editor.types, 'of');
  expect(user.move(664.5, 456.5).marks('guide')).not.toEqual([]);
  expect(lookUps.mock.calls.length).toBeLessThan(10);
  expect(user.up().topmost).toMatchObject({ x: 624, y: 416 });
});
