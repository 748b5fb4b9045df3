import { expect, test } from 'vitest';
import { blockOf, createIdSource } from './ids';

test('ids are unique across sources, and come in blocks of 128', () => {
  const ids = [createIdSource(), createIdSource()].flatMap((next) => Array.from({ length: 512 }, next));
  expect(new Set(ids).size).toBe(1024);
  expect(new Set(ids.map(blockOf)).size).toBe(8);
  expect(blockOf(ids[127])).toBe(blockOf(ids[0]));
  expect(ids.join('')).toMatch(/^[\w-]+$/);
});
