import { seeded } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { compareOrder, orderBetween } from './order';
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
