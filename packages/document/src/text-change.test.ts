import { expect, test } from 'vitest';
import { changedRange, followOffset } from './text-change';

test('a change never splits a character', () => {
  expect(changedRange('a🍎b', 'a🍏b')).toEqual({ start: 1, end: 3, newEnd: 3 });
  expect(changedRange('\u{1f34e}', '\u{1f74e}')).toEqual({ start: 0, end: 2, newEnd: 2 });
});

test('a caret stays with the words before it', () => {
  expect(followOffset(3, 'one two', 'and one two')).toBe(7);
  expect(followOffset(3, 'one two', 'one more two')).toBe(3);
  expect(followOffset(3, 'one two', '> one two <')).toBe(5);
});
