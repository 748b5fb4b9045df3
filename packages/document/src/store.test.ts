import { expect, test } from 'vitest';
import { Store } from './store';
import { record } from './testing/records';

function storeWith(...put) {
  const store = new Store();
  store.transact({ put }, 'load');
  const commits = [];
  store.committed.listen((commit) => commits.push(commit));
  return { store, commits };
}

test('a transaction yields one commit, with its changes and origin', () => {
  const { store, commits } = storeWith(record('a'), record('b'));
  store.transact({ put: [record('a', { width: 5 }), record('c')], remove: ['b'] }, 'remote');
  const changes = [
    { id: 'a', before: record('a'), after: record('a', { width: 5 }) },
    { id: 'c', after: record('c') },
    { id: 'b', before: record('b') },
  ];
  expect(commits).toEqual([{ origin: 'remote', changes, slots: [0, 2, 1] }]);
  expect([...store.all()]).toEqual([record('a', { width: 5 }), record('c')]);
});

test('an edit that changes nothing yields no commit', () => {
  const { store, commits } = storeWith(record('a'));
  store.transact({ put: [record('a'), record('brief')], remove: ['unknown', 'brief'] });
  expect(commits).toEqual([]);
});

test.each([
  [{ value: {} }, { value: [] }],
  [{ old: undefined }, { value: 1 }],
])('%j to %j is a change', (before, after) => {
  const { store } = storeWith(record('a', { props: before }));
  store.transact({ put: [record('a', { props: after })] });
  expect(store.get('a').props).toEqual(after);
});

test.each([
  ['a position that is not finite', [record('x', { localTransform: [1, 0, 0, 1, NaN, 0] })], /finite/],
  ['a size that is not finite', [record('x', { width: Infinity })], /finite/],
  ['an element inside itself', [record('x', { parent: 'x' })], /inside itself/],
  ['a group inside its member', [record('a', { parent: 'b' })], /inside itself/],
  [
    'a way into a new cycle',
    ['xy', 'yz', 'zy'].map(([id, parent]) => record(id, { parent })),
    /inside itself/,
  ],
  ['a missing parent that closes a cycle', [record('missing', { parent: 'b' })], /inside itself/],
])('%s is refused, with the rest of the edit', (_, faulty, message) => {
  const records = [record('a', { parent: 'missing' }), record('b', { parent: 'a' }), record('c')];
  const { store, commits } = storeWith(...records);
  expect(() => store.transact({ put: [record('fine'), ...faulty], remove: ['c'] })).toThrow(message);
  expect([...store.all()]).toEqual(records);
  expect(commits).toEqual([]);
});

test('parent and child may swap in one edit', () => {
  const { store } = storeWith(record('a'), record('b', { parent: 'a' }));
  store.transact({ put: [record('a', { parent: 'b' }), record('b')] });
  expect(store.get('a').parent).toBe('b');
});
