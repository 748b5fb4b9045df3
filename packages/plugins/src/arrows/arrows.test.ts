import { distance, fromFlat, nearestOn, padRect, rectContains } from '@warpboard/editor-utils';
import { seeded } from '@warpboard/editor-utils/testing';
import { targetOf } from '@warpboard/editor';
import { bodyOf } from '@warpboard/renderer';
import { beforeEach, describe, expect, test } from 'vitest';
import { start } from '../testing/driver';

let user, editor, left, right;
beforeEach(() => {
  ({ user, editor } = start());
  editor.preferences.set({ snap: false });
  left = user.add(100, 100, 100, 100);
  right = user.add(500, 100, 100, 100);
});

const join = (from, to, props = {}) =>
  editor.createElements([
    { type: 'arrow', props: { start: { target: from }, end: { target: to }, ...props } },
  ])[0];
const pathOf = (view) => fromFlat(bodyOf(view.drawing).points).map((point) => view.world.apply(point));
const path = (id) => pathOf(editor.scene.get(id));
const tips = (id) => [path(id)[0], path(id).at(-1)];
const at = (x, y, digits = 3) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const props = (id = user.topmost.id) => editor.getElement(id).props;
/** Both strokes' radii, and the clear space. */
const GAP = 5;

function gapTo(target, point) {
  const { points, closed } = targetOf(editor.scene.get(target)).outline;
  return distance(point, nearestOn(points, closed, point));
}

/** The furthest that either path strays from the other. */
function strayOf(a, b) {
  const from = (points, other) =>
    points.map((point) =>
      distance(
        point,
        nearestOn(
          other.flatMap(({ x, y }) => [x, y]),
          false,
          point,
        ),
      ),
    );
  return Math.max(...from(a, b), ...from(b, a));
}

describe('drawing', () => {
  test('from inside one shape to inside another binds both, and stops at their outlines', () => {
    user.key('a').drag(130, 160, 560, 130);
    expect(props()).toMatchObject({ start: { target: left }, end: { target: right } });
    expect(tips(user.topmost.id)).toEqual([at(200 + GAP, 150), at(500 - GAP, 150)]);
    expect(user.selected).toEqual([user.topmost.id]);
  });

  test('on an outline it holds that place, and the middle of a side attracts', () => {
    user.key('a').drag(153, 203, 498, 115);
    expect(props().start.anchor).toEqual(at(0.5, 1));
    expect(props().end.anchor).toEqual(at(0, 0.15));
  });

  test('Ctrl keeps the ends free, and they are given in world space', () => {
    user.key('a').hold('Control').drag(150, 150, 550, 150);
    expect(props()).toMatchObject({ start: at(150, 150), end: at(550, 150) });
  });

  test('a shape round the whole arrow is only its ground', () => {
    user.add(50, 50, 700, 400, { props: {} });
    user.key('a').drag(150, 150, 400, 350);
    expect(props()).toMatchObject({ start: { target: left }, end: at(400, 350) });
    user.key('a').drag(400, 300, 550, 150);
    expect(props()).toMatchObject({ start: at(400, 300), end: { target: right } });
  });

  test('dragging one end never rebinds the other', () => {
    const id = join(left, right);
    const cover = user.add(180, 120, 60, 60);
    editor.select([id]);
    user.grab('end').move(400, 400).move(700, 500).up();
    expect(props(id)).toMatchObject({ start: { target: left }, end: at(700, 500) });
    user.grab('end').move(400, 400).move(215, 150).up();
    expect(props(id)).toMatchObject({ start: { target: left }, end: { target: cover } });
  });

  test('the middle handle bends it through the pointer, and straightens it again', () => {
    const id = join(left, right);
    editor.select([id]);
    user.grab('middle').move(350, 60).up();
    expect(path(id)[(path(id).length - 1) / 2]).toEqual(at(350, 60, 1));
    user.grab('middle').move(350, 147).up();
    expect(path(id)).toHaveLength(2);
  });
});

describe('binding', () => {
  const TARGETS = {
    ellipse: { type: 'ellipse', rotation: 0.5, skew: 0.3 },
    diamond: { type: 'diamond', flip: true },
    'pen stroke': { type: 'pen', props: { points: [0, 0, 100, 20, 160, 100] } },
    'warped image': {
      type: 'image',
      props: {
        asset: 'a'.repeat(64),
        pixels: { width: 160, height: 100 },
        warp: { mode: 'perspective', corners: fromFlat([70, 0, 100, 0, 160, 100, 0, 100]) },
      },
    },
  };

  test.each(
    Object.keys(TARGETS).flatMap((name) => ['straight', 'curved', 'elbow'].map((route) => [name, route])),
  )('to the real outline of a %s, by a %s route', (name, route) => {
    const [target] = editor.createElements([{ x: 500, y: 400, width: 160, height: 100, ...TARGETS[name] }]);
    const id = join(left, target, { route });
    expect(gapTo(target, tips(id)[1])).toBeGreaterThan(0.5);
    expect(gapTo(target, tips(id)[1])).toBeLessThan(GAP + 0.1);
  });

  const MOVES = {
    'a drag': () => user.drag(550, 150, 550, 450),
    'a nudge': () => user.click(550, 150).key('Shift', 'ArrowDown'),
    'a resize': () => user.click(550, 150).pull('top-left', -80, 60),
    'a turn': () => user.click(550, 150).pull('rotate', 60, 30),
    'its group': () =>
      editor.updateElements([{ id: editor.groupElements([right, user.add(700, 0, 9, 9)]), y: 300 }]),
    'a remote commit': () =>
      editor.store.transact({ put: [{ ...editor.store.get(right), width: 40, height: 400 }] }, 'remote'),
  };
  test.each(Object.keys(MOVES))('follows %s', (how) => {
    const id = join(left, right);
    const before = tips(id)[1];
    MOVES[how]();
    expect(distance(tips(id)[1], before)).toBeGreaterThan(1);
    expect(gapTo(right, tips(id)[1])).toBeLessThan(GAP + 0.1);
  });

  test('follows a group as its members move', () => {
    const group = editor.groupElements([right, user.add(650, 100, 100, 100)]);
    const id = join(left, group);
    editor.updateElements([{ id: right, x: 400 }]);
    expect(tips(id)[1]).toEqual(at(396, 150));
  });

  test.each([
    ['its target', () => [right], () => user.down(550, 150)],
    ['itself and one target', (id) => [id, right], () => user.down(550, 150)],
    ['itself and both', (id) => [id, left, right], () => user.down(550, 150)],
    ['itself alone', (id) => [id], () => user.down(280, 150)],
    ['a handle of its target', () => [right], () => user.grab('bottom-left')],
  ])('in mid-drag of %s it shows as it will be', (_, selected, press) => {
    const id = join(left, right, { route: 'elbow' });
    editor.select(selected(id));
    press().moveBy(30, 30).moveBy(-100, 200);
    const shown = editor.preview
      .collect(editor.viewport.visibleRect, 'board')
      .filter((view) => view.id === id);
    expect(shown).toHaveLength(1);
    const [before, during] = [path(id), pathOf(shown[0])];
    user.up();
    expect(strayOf(during, path(id))).toBeLessThan(1e-6);
    expect(strayOf(during, before)).toBeGreaterThan(50);
  });

  test.each(['straight', 'curved', 'elbow'])(
    'deleting a target leaves a %s arrow where it was, and undo binds it again',
    (route) => {
      const random = seeded(7);
      for (let round = 0; round < 60; round++) {
        const shape = () => ({
          type: random.pick(['rectangle', 'ellipse', 'diamond']),
          width: 120,
          height: 80,
          rotation: random.pick([0, 0.4]),
        });
        const ends = editor.createElements([
          { ...shape(), x: 0, y: 0 },
          { ...shape(), x: random.pick([-1, 1]) * random.between(200, 400), y: random.between(-300, 300) },
        ]);
        const anchor = random.pick([undefined, { x: 0.5, y: 0 }, { x: 1, y: 0.5 }]);
        const id = join(...ends, { route, end: { target: ends[1], anchor } });
        const before = path(id);
        editor.deleteElements(random.pick([[ends[0]], [ends[1]], ends]));
        expect(strayOf(before, path(id))).toBeLessThan(0.3);
        editor.undo();
        expect([props(id).start.target, props(id).end.target]).toEqual(ends);
      }
    },
  );

  test('a copy holds the copies of its targets, and lets go of those left behind', () => {
    const id = join(left, right);
    editor.select([left, id]);
    for (const copy of [() => user.key('Control', 'd'), () => editor.pasteText(editor.copySelection())]) {
      copy();
      const [shape, arrow] = editor.getAllElementIds().slice(-2);
      expect(props(arrow).start).toEqual({ target: shape });
      expect(distance(...tips(arrow))).toBeCloseTo(300 - 2 * GAP);
    }
  });

  test('flipping a diagram mirrors the places that its arrows hold', () => {
    editor.updateElements([left, right].map((id) => ({ id, props: { text: 'Words' } })));
    const id = join(left, right, { route: 'curved', start: { target: left, anchor: { x: 1, y: 0.2 } } });
    const before = path(id);
    user.key('Control', 'a').key('Shift', 'h');
    expect(
      strayOf(
        path(id),
        before.map(({ x, y }) => ({ x: 700 - x, y })),
      ),
    ).toBeLessThan(1e-6);
  });

  test('an end on nothing or on another arrow is refused', () => {
    const id = join(left, right);
    expect(() => join(left, 'gone')).toThrow('no element with the id "gone"');
    expect(() => join(left, id)).toThrow('cannot end on another arrow');
    expect(() => join(left, right, { end: 5 })).toThrow('expected a point');
    expect(editor.store.size).toBe(3);
  });

  test('the API takes and gives free ends and the box in world space', () => {
    const [id] = editor.createElements([
      { type: 'arrow', x: 40, y: 9, rotation: 1, props: { start: { x: 10, y: 20 }, end: { x: 110, y: 70 } } },
    ]);
    expect(tips(id)).toEqual([at(10, 20), at(110, 70)]);
    const [plain] = editor.createElements([{ type: 'arrow', x: 10, y: 20, width: 100, height: 50 }]);
    editor.updateElements([{ id: plain, x: 30, width: 200 }]);
    expect(props(plain)).toMatchObject({ start: at(30, 20), end: at(230, 70) });
    editor.updateElements([{ id: plain, props: { end: { x: 50, y: 50 } } }]);
    expect(editor.getElement(plain)).toMatchObject({ x: 30, y: 20, width: 20, height: 30 });
  });
});

describe('elbows', () => {
  test('run round the shapes that they join, from any side to any side', () => {
    const random = seeded(3);
    const anchors = [undefined, ...fromFlat([0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5])];
    for (let round = 0; round < 400; round++) {
      const box = {
        x: random.between(-300, 500),
        y: random.between(-300, 500),
        width: random.between(30, 300),
        height: random.between(30, 300),
      };
      const near = padRect(editor.getElementBounds(left), 25);
      if (
        box.x < near.x + near.width &&
        near.x < box.x + box.width &&
        box.y < near.y + near.height &&
        near.y < box.y + box.height
      )
        continue;
      editor.updateElements([{ id: right, ...box }]);
      const [start, end] = [left, right].map((target) => ({ target, anchor: random.pick(anchors) }));
      const points = path(join(left, right, { route: 'elbow', start, end }));
      const samples = points.slice(1).flatMap((to, i) =>
        Array.from({ length: 40 }, (_, step) => ({
          x: to.x + ((points[i].x - to.x) * step) / 40,
          y: to.y + ((points[i].y - to.y) * step) / 40,
        })),
      );
      const boxes = [editor.getElementBounds(left), box];
      const inside = samples.filter((point) =>
        boxes.some((shape) => rectContains(shape, { ...point, width: 0, height: 0 })),
      );
      expect(inside).toEqual([]);
    }
  });

  test('turn halfway, or where the middle leg is dragged to', () => {
    editor.updateElements([{ id: right, y: 300 }]);
    editor.select([join(left, right, { route: 'elbow' })]);
    expect(user.handle('middle')).toMatchObject(at(350, 250));
    user.pull('middle', 70, 20);
    expect(user.handle('middle')).toMatchObject(at(420, 250));
  });

  test('an arrow from a shape to itself loops round outside it', () => {
    const points = path(join(left, left));
    expect([points[0], points.at(-1)]).toEqual([at(200 + GAP, 150), at(150, 100 - GAP)]);
    expect(Math.min(...points.map((point) => gapTo(left, point)))).toBeCloseTo(GAP);
  });
});

describe('ports', () => {
  test('a click adds a blank twin and an arrow in one step, and the next ones fan out', () => {
    editor.updateElements([{ id: left, props: { text: 'Parent' } }]);
    const twins = [1, 2].map(() => {
      editor.setTool('select');
      editor.select([left]);
      user.grab('connect-bottom').up();
      return editor.getElement(user.selected[0]);
    });
    expect(twins).toMatchObject([
      { x: 100, y: 290, props: { text: [], fill: 'red' } },
      { x: 230, y: 290 },
    ]);
    expect(props()).toMatchObject({ start: { target: left }, end: { target: twins[1].id } });
    editor.undo();
    expect(editor.store.size).toBe(4);
  });

  test('a drag draws an arrow from that side', () => {
    user.click(150, 150).grab('connect-top').move(400, 50).move(550, 150).up();
    expect(props()).toMatchObject({ start: { target: left, anchor: at(0.5, 0) }, end: { target: right } });
  });

  test('Shift+A connects the selection in the order in which it was picked', () => {
    user.click(550, 150).hold('Shift').click(150, 150).key('a');
    expect(props()).toMatchObject({ start: { target: right }, end: { target: left } });
  });
});

test('the outline of a selected arrow leaves its label clear', () => {
  editor.select([join(left, right, { text: 'label' })]);
  const spans = user.marks('outline').map(({ points }) => fromFlat(points).map(({ x }) => x));
  expect(spans).toHaveLength(2);
  for (const xs of spans) expect(xs.every((x) => x < 325) || xs.every((x) => x > 375)).toBe(true);
});
