import { beforeEach, expect, test } from 'vitest';
import { History } from './history';
import { withFields } from './record';
import { Store } from './store';
import { record } from './testing/records';

let store, history;
beforeEach(() => {
  store = new Store();
  history = new History(store);
  store.transact({ put: [record('a'), record('b')] }, 'load');
});
const changed = (id, fields) => ({ put: [withFields(store.get(id), fields)] });
const mine = (edit, mergeKey?, state = 'state') =>
  history.record(store.transact(edit).changes, state, mergeKey);
const theirs = (edit) => store.transact(edit, 'remote');
const MOVED = [1, 0, 0, 1, 50, 50];

test('undoes and redoes a creation, a change and a deletion, with the state of the time', () => {
  mine({ put: [record('a', { opacity: 0.5 }), record('c')], remove: ['b'] }, undefined, 'before');
  expect(history.undo('after')).toBe('before');
  expect([...store.all()]).toStrictEqual([record('a'), record('b')]);
  expect(history.undo('before')).toBeUndefined();
  expect(history.redo('before')).toBe('after');
  expect([...store.all()]).toStrictEqual([record('a', { opacity: 0.5 }), record('c')]);
});

test('a new edit ends the chance to redo', () => {
  mine(changed('a', { width: 1 }));
  history.undo('state');
  expect(history.canRedo).toBe(true);
  mine(changed('a', { width: 2 }));
  expect(history.canRedo).toBe(false);
});

test('undo leaves the fields and props that someone else has changed since', () => {
  mine(changed('a', { width: 1, height: 1, opacity: 0.5, props: { fill: 'red', stroke: 'red' } }));
  theirs(changed('a', { height: 2, future: 1, props: { fill: 'red', stroke: 'blue' } }));
  history.undo('state');
  expect(store.get('a')).toStrictEqual(record('a', { height: 2, future: 1, props: { stroke: 'blue' } }));
  history.redo('state');
  expect(store.get('a')).toMatchObject({ width: 1, height: 2, props: { fill: 'red', stroke: 'blue' } });
});

test('parent, order and transform are undone together or not at all', () => {
  mine(changed('a', { parent: 'b', order: 'a1', width: 1 }));
  theirs(changed('a', { localTransform: MOVED }));
  history.undo('state');
  expect(store.get('a')).toEqual(record('a', { parent: 'b', order: 'a1', localTransform: MOVED }));
});

test('a step that others have overwritten or deleted is passed over', () => {
  mine(changed('a', { height: 1 }));
  mine(changed('a', { width: 1 }));
  mine(changed('b', { width: 1 }));
  theirs({ ...changed('a', { width: 2 }), remove: ['b'] });
  history.undo('state');
  expect([...store.all()]).toEqual([record('a', { width: 2 })]);
});

test('undo does not put an element inside itself', () => {
  theirs(changed('a', { parent: 'b' }));
  mine(changed('a', { parent: undefined, width: 1 }));
  theirs(changed('b', { parent: 'a' }));
  history.undo('state');
  expect([...store.all()]).toStrictEqual([record('a'), record('b', { parent: 'a' })]);
});

test('undoing a grouping keeps the group for a member that someone else has moved in it', () => {
  mine({ put: [record('group'), record('a', { parent: 'group' }), record('b', { parent: 'group' })] });
  theirs(changed('a', { localTransform: MOVED }));
  history.undo('state');
  expect([...store.all()]).toEqual([
    record('a', { parent: 'group', localTransform: MOVED }),
    record('b'),
    record('group'),
  ]);
});

test('edits in a row under one key are one step', () => {
  mine(changed('a', { width: 1 }), 'first', 'start');
  mine(changed('b', { width: 2 }), 'first');
  mine(changed('a', { width: 3 }), 'first');
  mine(changed('a', { width: 4 }), 'second');
  history.undo('state');
  expect(store.get('a').width).toBe(3);
  expect(history.undo('state')).toBe('start');
  expect([...store.all()]).toEqual([record('a'), record('b')]);
});

test('merged edits that cancel out leave no step', () => {
  mine({ put: [record('c')] }, 'key');
  mine({ remove: ['c'] }, 'key');
  expect(history.canUndo).toBe(false);
});

test("a merged step does not take in someone else's change", () => {
  mine(changed('a', { width: 1 }), 'key');
  theirs(changed('a', { props: { fill: 'red' } }));
  mine(changed('a', { width: 2 }), 'key');
  history.undo('state');
  expect(store.get('a')).toEqual(record('a', { props: { fill: 'red' } }));
});
