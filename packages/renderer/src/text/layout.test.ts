import { between, forAll, near } from '@warpboard/editor-utils/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutText } from './layout';

/** Every UTF-16 unit is 10 wide. */
const layout = (text, maxWidth?) =>
  layoutText(text, { fontFamily: 'mono', fontSize: 20 }, (run) => run.length / 2, maxWidth);

test.each([
  ['only at line feeds, without a width', 'a b\n\nc', undefined, ['a b', '', 'c']],
  ['between words', 'one two three', 70, ['one two', 'three']],
  ['after a hyphen', 'well-known', 70, ['well-', 'known']],
  ['inside a word that is too long', 'a bcdefgh i', 40, ['a', 'bcde', 'fgh', 'i']],
  ['between Chinese characters, but not before a full stop', '你好吗。好', 30, ['你好', '吗。好']],
  ['never inside a grapheme', '👍🏽👍🏽', 10, ['👍🏽', '👍🏽']],
  ['keeping an indent', '\ta b', 50, ['    a', 'b']],
])('breaks %s', (_, text, width, lines) => {
  expect(layout(text, width).lines.map((line) => line.text)).toEqual(lines);
});

test('is as wide as the longest line, and one line high when empty', () => {
  expect(layout('abc\na')).toMatchObject(near({ width: 30, height: 52 }));
  expect(layout('')).toMatchObject(near({ width: 0, height: 26 }));
});

test('wrapping loses no letter and never passes the width', () => {
  const anyText = fc.string({
    unit: fc.constantFrom('a', 'b', ' ', '-', '\n', '好', '。'),
    maxLength: 60,
    size: 'max',
  });
  forAll(
    [anyText, between(10, 150)],
    (text, maxWidth) => {
      const { lines, width } = layout(text, maxWidth);
      expect(
        lines
          .map((line) => line.text)
          .join('')
          .replace(/\s/g, ''),
      ).toBe(text.replace(/\s/g, ''));
      expect(width).toBeLessThanOrEqual(maxWidth + 0.01);
    },
    300,
  );
});
