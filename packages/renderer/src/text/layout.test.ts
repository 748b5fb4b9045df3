import { between, forAll, near } from '@warpboard/editor-utils/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutText } from './layout';
import { rememberWidths } from './measurer';

/** Every UTF-16 unit is 10 wide. */
const layout = (text, maxWidth?, align?) =>
  layoutText(text, { fontFamily: 'mono', fontSize: 20, align }, (run) => run.length / 2, maxWidth);

test.each([
  ['only at line feeds, without a width', 'a b\n\nc', undefined, ['a b', '', 'c']],
  ['between words', 'one two three', 70, ['one two', 'three']],
  ['after a hyphen', 'well-known', 70, ['well-', 'known']],
  ['inside a word that is too long', 'a bcdefgh i', 40, ['a', 'bcde', 'fgh', 'i']],
  ['between Chinese characters, but not before a full stop', '你好吗。好', 30, ['你好', '吗。好']],
  ['never inside a grapheme', '👍🏽👍🏽', 10, ['👍🏽', '👍🏽']],
  ['between Thai words', 'ภาษาไทยง่าย', 80, ['ภาษาไทย', 'ง่าย']],
  ['not at a slash or a minus sign', 'a and/or -5', 70, ['a', 'and/or', '-5']],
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

test('alignment is within the room, and from the right in a right-to-left paragraph', () => {
  const xs = (align) => layout('ab\nאב', 100, align).lines.map(({ x }) => x);
  expect(['left', 'center', 'right'].map(xs)).toEqual([
    [0, 80],
    [40, 40],
    [80, 0],
  ]);
  expect(layout('ab\nabcd', 100, 'right')).toMatchObject(near({ x: 60, width: 40 }));
});

test('an item hangs from its bullet', () => {
  const runs = layout('• ab cd', 60).lines.map((line) => line.runs.map(({ text, x }) => `${text}@${x}`));
  expect(runs).toEqual([['ab@20', '•@5'], ['cd@20']]);
});

test('styled runs are put in visual order, and a cut Arabic word stays joined', () => {
  const runsOf = (text) => layout(text).lines[0].runs.map((run) => run.text);
  expect(
    runsOf([{ text: '😀 אב ' }, { text: 'גד', bold: true }, { text: ' ab ' }, { text: 'cd', bold: true }]),
  ).toEqual(['ab ', 'cd', ' ', 'גד', '😀 אב ']);
  expect(runsOf([{ text: 'بب' }, { text: 'با', bold: true }, { text: 'ب' }])).toEqual([
    'ب',
    '\u200f\u200dبا',
    'بب\u200d\u200f',
  ]);
});

test('the safe width breaks the same lines, even if it is a little off', () => {
  const text = 'one two three four five six';
  const broken = (width) => layout(text, width).lines.map((line) => line.text);
  forAll([between(50, 300)], (width) => {
    for (const error of [-1, 1]) expect(broken(layout(text, width).safeWidth + error)).toEqual(broken(width));
  });
});

test('the letters measured grow in step with the text, and a known word is not measured again', () => {
  let letters = 0;
  const count = (run) => ((letters += run.length), run.length / 2);
  const style = { fontFamily: 'mono', fontSize: 20 };
  for (const unit of ['word ', 'x', '好', 'بب ']) {
    letters = 0;
    layoutText(unit.repeat(5000), style, count, 2000);
    expect(letters).toBeLessThan(5000 * unit.length * 15);
  }
  const measure = rememberWidths(count);
  layoutText('one two one', style, measure, 50);
  letters = 0;
  layoutText('two one two', style, measure, 50);
  expect(letters).toBe(0);
});
