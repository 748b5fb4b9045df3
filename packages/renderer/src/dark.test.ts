import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { expect, test } from 'vitest';
import { inDark } from './dark';

extend([a11y]);

const PASTELS = '#e9ecef #ffc9c9 #ffd8a8 #ffec99 #b2f2bb #99e9f2 #a5d8ff #d0bfff #fcc2d7 #ffffff'.split(' ');
const INKS = '#1d1d22 #868e96 #e03131 #f08c00 #fcc419 #2f9e44 #0c8599 #1c7ed6 #7048e8 #d6336c'.split(' ');

test.each(PASTELS)('black words can be read on %s in the dark', (fill) => {
  expect(colord(inDark('#1d1d22')).contrast(inDark(fill))).toBeGreaterThanOrEqual(4.5);
});

test.each(INKS)('%s can be read on the dark board', (ink) => {
  expect(colord(inDark(ink)).contrast('#161619')).toBeGreaterThanOrEqual(4.5);
});

test('shadows stay dark, and what is no colour is left alone', () => {
  expect(inDark('#00000014')).toMatch(/^#000000/);
  expect(colord(inDark('transparent')).alpha()).toBe(0);
  expect(inDark('none')).toBe('none');
});
