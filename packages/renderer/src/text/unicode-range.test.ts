import { expect, test } from 'vitest';
import { rangePattern } from './unicode-range';

test('a range is read as a style sheet, a minifier or a browser writes it', () => {
  const pattern = rangePattern('U+41-43,u+1F600, U+6??');
  expect(['B', '😀', 'ب', 'D', '😁', '-'].filter((letter) => pattern.test(letter))).toEqual(['B', '😀', 'ب']);
});
