import { expect, test } from 'vitest';
import { naturalSize, nominalPixels } from './natural-size';

test.each<[Record<string, string>, number, number]>([
  [{ width: '2in', height: ' 72PT ', viewBox: '0 0 5 5' }, 192, 96],
  [{ width: '1e2', viewBox: '0,0,20,10' }, 100, 50],
  [{ height: '2em', viewBox: '0 0 20 10' }, 64, 32],
  [{ width: '100%', height: 'auto', viewBox: '-5 -5 24 12' }, 24, 12],
  [{ viewBox: '0 0 1 0.5' }, 300, 150],
  [{ width: '-4', height: '0', viewBox: 'none' }, 300, 150],
  [{}, 300, 150],
])('%j is %i by %i', (attributes, width, height) => {
  expect(naturalSize({ getAttribute: (name) => attributes[name] ?? null })).toEqual({ width, height });
});

test('nominal pixels are whole, positive and in proportion', () => {
  expect(nominalPixels({ width: 12, height: 24 })).toEqual({ width: 2 ** 17, height: 2 ** 18 });
  expect(nominalPixels({ width: 1e9, height: 1 }).height).toBe(1);
});
