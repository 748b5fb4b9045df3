import { expect, test } from 'vitest';
import { replay } from './revert';
import { Store } from './store';
import { record } from './testing/records';
import { editOf } from './tree';

test.each([
  ['a', 'c'],
  ['c', 'a'],
])('two regroupings that make a cycle are opened at the same place (%s first)', (first, second) => {
  const moved = { a: record('a', { parent: 'b' }), c: record('c', { parent: 'a' }) };
  const store = new Store();
  store.transact({ put: [record('a'), record('b', { parent: 'c' }), record('c')] });
  for (const id of [first, second]) store.transact(editOf(store, new Map([[id, moved[id]]])));
  expect([...store.all()].map(({ parent }) => parent)).toEqual([undefined, 'c', 'a']);
});

test('a replayed change sets only what it touched, and brings back what another deleted', () => {
  const before = record('a', { opacity: 0.5, props: { fill: 'red', stroke: 'red' } });
  const change = {
    id: 'a',
    before,
    after: record('a', { width: 1, props: { fill: 'blue', stroke: 'red' } }),
  };
  const theirs = { ...before, width: 2, height: 2, props: { fill: 'red', dash: 'dotted' } };
  expect(replay(theirs, change)).toEqual(
    record('a', { width: 1, height: 2, props: { fill: 'blue', dash: 'dotted' } }),
  );
  expect(replay(undefined, change)).toBe(change.after);
});
