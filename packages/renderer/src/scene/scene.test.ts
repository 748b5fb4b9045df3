import { runInNewContext } from 'node:vm';
import { History, withFields } from '@warpboard/document';
import { padRect, rectContains } from '@warpboard/editor-utils';
import { rect, seeded, seeds } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { FILLED, HOLLOW, sceneOf, shape } from '../testing/scenes';

const group = (id, x, fields = {}) => shape(id, rect(x, 0, 0, 0), {}, { type: 'group', ...fields });
const describeScene = (scene) => ({
  shown: scene.inStackingOrder(scene.search(rect(-1e6, -1e6, 2e6, 2e6))).map(({ id }) => id),
  views: scene.rank().map(({ id, parent, transform, bounds, localBounds, children }) => ({
    id,
    parent: parent?.id,
    transform,
    bounds,
    localBounds,
    children: children.map((child) => child.id),
  })),
});

test('an orphan stands at the top level until its parent arrives', () => {
  const { store, scene } = sceneOf([shape('a', rect(1, 0, 5, 5), FILLED, { parent: 'g' })]);
  expect(scene.roots.map(({ id, bounds }) => [id, bounds.x])).toEqual([['a', 1]]);
  store.transact({ put: [group('g', 100)] });
  expect(scene.roots.map(({ id, bounds }) => [id, bounds.x])).toEqual([['g', 101]]);
});

test('a move damages where the ink was and is, and nothing else', () => {
  const { store, scene } = sceneOf([
    shape('a', rect(0, 0, 10, 10), HOLLOW),
    shape('b', rect(500, 0, 10, 10)),
  ]);
  scene.takeDamage();
  store.transact({ put: [shape('a', rect(50, 0, 10, 10), HOLLOW)] });
  expect(scene.takeDamage()).toEqual([rect(-1, -1, 12, 12), rect(49, -1, 12, 12)]);
  expect(scene.takeDamage()).toEqual([]);
});

test('a group and the group inside it can swap places in one commit', () => {
  const { store, scene } = sceneOf([group('a', 1), group('b', 10, { parent: 'a' })]);
  const swap = () => store.transact({ put: [group('a', 1, { parent: 'b' }), group('b', 10)] });
  // A passing cycle would loop for ever, which the test runner cannot interrupt.
  runInNewContext('swap()', { swap }, { timeout: 3000 });
  expect(scene.rank().map(({ id }) => id)).toEqual(['b', 'a']);
  expect(scene.get('a').world.tx).toBe(11);
});

test.each(seeds(25))('equals a scene built afresh after random edits (seed %d)', (seed) => {
  const random = seeded(seed);
  const { store, scene } = sceneOf([]);
  const history = new History(store);
  let count = 0;
  const anyOrder = () => `a${random.integer(0, 9)}`;
  const anyRecord = () => random.pick([...store.all()]);
  const anyGroupId = () => random.pick([...store.all()].filter(({ type }) => type === 'group'))?.id;
  const create = () => ({
    put: [
      shape(`s${count++}`, rect(random.integer(0, 99), 0, 10, 20), HOLLOW, {
        order: anyOrder(),
        parent: random.chance(0.5) ? anyGroupId() : undefined,
      }),
    ],
  });
  const change = (fields) => ({ put: [withFields(anyRecord(), fields)] });
  const edits = [
    create,
    create,
    () => change({ localTransform: [0, 1, -1, 0, random.integer(0, 99), 5] }),
    () => change({ width: random.integer(0, 50) }),
    () => change({ order: anyOrder() }),
    () => change({ hidden: random.chance(0.5) }),
    () => change({ parent: undefined }),
    function groupSiblings() {
      const { parent, id: first } = anyRecord();
      const members = [...store.all()].filter(
        (other) => other.id === first || (other.parent === parent && random.chance(0.4)),
      );
      const id = `g${count++}`;
      return {
        put: [
          ...members.map((member) => ({ ...member, parent: id })),
          group(id, 7, { parent, order: anyOrder() }),
        ],
      };
    },
    function ungroup() {
      const { id, parent } = anyRecord();
      return {
        put: [...store.all()]
          .filter((child) => child.parent === id)
          .map((child) => withFields(child, { parent })),
        remove: [id],
      };
    },
    function removeLeavingOrphans() {
      return { remove: [anyRecord().id] };
    },
  ];
  let inked = new Map();
  for (let step = 0; step < 100; step++) {
    if (random.chance(0.25)) history[random.pick(['undo', 'undo', 'redo'])](0);
    else {
      const commit = store.transact(store.size > 0 ? random.pick(edits)() : create());
      if (commit) history.record(commit.changes, 0);
    }
    // The scene works lazily, so some commits must pile up unread.
    if (random.chance(0.6)) continue;
    expect(describeScene(scene)).toEqual(describeScene(sceneOf([...store.all()]).scene));

    const damage = scene.takeDamage().map((area) => padRect(area, 1e-9));
    const before = inked;
    inked = new Map(
      scene
        .search(rect(-1e6, -1e6, 2e6, 2e6))
        .map(({ id, inkBounds }) => [`${id} ${JSON.stringify(inkBounds)}`, inkBounds]),
    );
    const differing = [...before, ...inked].filter(([key]) => before.has(key) !== inked.has(key));
    expect(differing.filter(([, ink]) => !damage.some((area) => rectContains(area, ink)))).toEqual([]);
  }
});
