import { distanceToSegment, fromFlat, someSegment } from '@warpboard/editor-utils';
import { near, seeded, seeds } from '@warpboard/editor-utils/testing';
import { outlineOf } from '@warpboard/renderer';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';
import { addHolder } from '../testing/holder';

const stroke = (user, x, y, props = {}, fields = {}) =>
  user.add(x, y, 0, 0, { type: 'pen', props: { points: [0, 0, 400, 0], ...props }, ...fields });

test('what one fast sweep touches fades, goes on release, and comes back in one step', () => {
  const { user, editor } = start();
  const ids = [user.add(200, 100, 50, 50), stroke(user, 300, 50, { points: [0, 0, 0, 200] })];
  const kept = [user.lock(user.add(400, 100, 50, 50)), user.add(50, 20, 900, 400, { props: {} })];
  const before = user.board;
  user.key('e').trace([100, 120], [800, 120]);
  expect(editor.viewsOf([...ids, ...kept]).map(({ opacity }) => opacity)).toEqual([0.2, 0.2, 1, 1]);
  expect(user.board).toEqual(before);
  user.up();
  expect(editor.getAllElementIds()).toEqual(kept);
  expect(user.key('Control', 'z').board).toEqual(before);
});

test.each([[['e']], [['Shift', 'e']]])('Escape cancels %s', (keys) => {
  const { user, editor } = start();
  const id = stroke(user, 100, 100);
  const before = user.board;
  user
    .key(...keys)
    .trace([200, 50], [200, 150])
    .key('Escape')
    .up();
  expect([user.board, editor.scene.get(id).opacity, editor.preview.standIns.size]).toEqual([before, 1, 0]);
});

test.each([[['e']], [['Shift', 'e']]])('%s repaints only what the latest move touched', (keys) => {
  const { user, editor } = start();
  for (let y = 100; y <= 600; y += 25) stroke(user, 100, y);
  user.key(...keys).trace([200, 50], [200, 587]);
  editor.scene.takeDamage();
  user.move(200, 650);
  expect(editor.scene.takeDamage()).toHaveLength(1);
});

test('a group goes as one, but for its strokes and what is locked', () => {
  const { user, editor } = start();
  const members = [user.add(100, 100, 50, 50), user.add(200, 100, 50, 50), stroke(user, 100, 300)];
  editor.groupElements(members);
  expect(user.key('e').click(200, 300).board).toHaveLength(3);
  expect(user.click(120, 120).board).toEqual([]);
  editor.undo();
  user.lock(members[1]);
  user.click(120, 120);
  expect(members.map((id) => !!editor.getElement(id))).toEqual([false, true, false]);
});

test('a frame is spared by a sweep from inside, and what it cuts off cannot be touched', () => {
  const { user, editor } = start();
  const [inner, cut] = [user.add(300, 220, 50, 50), user.add(350, 320, 200, 50)];
  const frame = addHolder(editor, { x: 200, y: 200, width: 200, height: 200 }, [inner, cut]);
  user.key('e').trace([250, 240], [500, 240], [500, 500]).up();
  expect(editor.getAllElementIds()).toEqual([frame, cut]);
  expect(user.drag(100, 300, 220, 300).board).toEqual([]);
});

test('a photo is spared by a sweep from inside only', () => {
  const { user, editor } = start();
  const props = { asset: 'a'.repeat(64), pixels: { width: 600, height: 300 } };
  const photo = user.add(50, 50, 600, 300, { type: 'image', props });
  stroke(user, 100, 100);
  user.key('e').drag(200, 200, 200, 20);
  expect(editor.getAllElementIds()).toEqual([photo]);
  expect(user.drag(200, 20, 200, 200).board).toEqual([]);
});

test('the eraser end of a stylus erases, and leaves the tool in hand', () => {
  const { user, editor } = start();
  stroke(user, 100, 100);
  user
    .key('p')
    .down(200, 50, { device: 'pen', button: 5 })
    .move(200, 150, { device: 'pen' })
    .up({ device: 'pen' });
  expect([user.board, editor.input.tool.name]).toEqual([[], 'pen']);
});

test('the stroke eraser leaves pieces that end at its edge, with their style, pressures and place', () => {
  const { user, editor } = start();
  const below = user.add(150, 50, 300, 100);
  const id = stroke(
    user,
    100,
    100,
    { stroke: 'blue', strokeWidth: 4, pressures: [0, 0.5] },
    { opacity: 0.5 },
  );
  const above = user.add(150, 50, 300, 100);
  const group = editor.groupElements([below, id, above]);
  const before = user.board;
  user.key('Shift', 'e').trace([300, 20], [300, 200]);
  expect(editor.preview.standIns.get(editor.scene.get(id))).toHaveLength(2);
  user.up();
  const shared = { parent: group, opacity: 0.5, y: 100 };
  expect(editor.getAllElementIds().map((id) => editor.getElement(id))).toMatchObject(
    near(
      [
        { id: group },
        { id: below },
        { ...shared, id, x: 100, width: 190, props: { stroke: 'blue', pressures: [0, 0.238] } },
        { ...shared, x: 310, width: 190, props: { stroke: 'blue', pressures: [0.263, 0.5] } },
        { id: above },
      ],
      2,
    ),
  );
  expect(user.key('Control', 'z').board).toEqual(before);
});

test('a stroke or a dot that is wholly rubbed out goes, with the group that it empties', () => {
  const { user, editor } = start();
  editor.groupElements([stroke(user, 100, 100), stroke(user, 600, 100, { points: [0, 0] })]);
  expect(user.key('Shift', 'e').drag(50, 102, 700, 102).board).toEqual([]);
});

test.each(seeds(400))('of a turned, curved stroke, just what was not swept is left (seed %i)', (seed) => {
  const { user, editor } = start();
  const random = seeded(seed);
  const points = Array.from({ length: 24 }, (_, i) => (i % 2 ? random.between(0, 80) : i * 20));
  stroke(
    user,
    400,
    350,
    { points },
    { rotation: random.between(-0.6, 0.6), skew: 0.3, flip: random.chance(0.5) },
  );
  const curves = () => editor.scene.roots.map((view) => outlineOf(view.drawing[0], view.world, 0.02).points);
  const isOn = (lines, point) =>
    lines.some((line) =>
      someSegment(line, false, (...segment) => distanceToSegment(point, ...segment) < 0.5),
    );
  const before = curves();
  const sweep = [random.between(550, 700), 50, random.between(550, 700), 750];
  user.key('Shift', 'e').drag(...sweep);
  const after = curves();
  const gap = (point) => distanceToSegment(point, ...sweep) - 9;
  expect(after.length).toBeGreaterThan(1);
  expect(after.flatMap(fromFlat).filter((point) => gap(point) < -0.1 || !isOn(before, point))).toEqual([]);
  expect(before.flatMap(fromFlat).filter((point) => gap(point) > 1 && !isOn(after, point))).toEqual([]);
});
