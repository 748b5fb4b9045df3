import { seeded } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { compareOrder, isOrder, ordersAbove, orderBetween, ordersBetween } from './order';
import { record } from './testing/records';

test('a key made between two others sorts between them', () => {
  const random = seeded(1);
  const stack = [];
  for (let i = 0; i < 500; i++) {
    const at = random.integer(0, stack.length);
    stack.splice(at, 0, record(`${i}`, { order: orderBetween(stack[at - 1]?.order, stack[at]?.order) }));
  }
  expect(stack.toReversed().sort(compareOrder)).toEqual(stack);
});

test('ids settle a tie', () => {
  expect([record('b'), record('c'), record('a')].sort(compareOrder).map(({ id }) => id)).toEqual([
    'a',
    'b',
    'c',
  ]);
});

test.each([undefined, 'a0', 'Zy', 'azV', 'bzy', 'Xzzz'])(
  'keys above %s are those that the library gives',
  (top) => {
    expect(ordersAbove(top, 4100)).toEqual(ordersBetween(top, null, 4100));
  },
);

test('a key that could not be built on is no order', () => {
  expect(['a0', 'b1zV', '', 'a', 'b1', 'a10', '7a', 'a é'].map(isOrder)).toEqual([
    true,
    true,
    ...Array(6).fill(false),
  ]);
});
