import { forAll } from '@warpboard/editor-utils/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks, toLink } from './links';
import {
  isBlank,
  joinParagraphs,
  paragraphsOf,
  richTextSchema,
  sliceText,
  spliceText,
  tidyText,
  toPlainText,
} from './rich-text';
import { formatOf, formatted } from './text-format';
import { validate } from './validate';

const anyText = fc
  .array(fc.record({ text: fc.string({ unit: fc.constantFrom('a', ' ', '\n', '• ') }), bold: fc.boolean() }))
  .map(tidyText);
const parse = (value) => validate(richTextSchema, value, 'The text');

test('a text survives being cut into paragraphs, or anywhere', () => {
  forAll([anyText, fc.nat(20), fc.nat(20)], (text, from, length) => {
    expect(toPlainText(joinParagraphs(paragraphsOf(text)))).toBe(toPlainText(text));
    expect(spliceText(text, from, from + length, sliceText(text, from, from + length))).toEqual(text);
  });
});

test('a mark goes on and off all the words, and changes none of them', () => {
  forAll([anyText.filter((text) => !isBlank(text))], (text) => {
    const marked = formatted(text, { italic: true });
    expect(formatOf(paragraphsOf(marked)).italic).toBe(true);
    expect(formatted(marked, { italic: false })).toEqual(joinParagraphs(paragraphsOf(text)));
  });
});

test('empty lines get no bullets', () => {
  expect(formatted([{ text: 'a\n\n• b' }], { bullets: true })).toEqual([{ text: '• a\n\n• b' }]);
});

test('what comes from outside is tidied, or refused with the reason', () => {
  expect(parse([{ text: 'a\r', bold: false }, { text: '\nb' }, { text: '' }])).toEqual([{ text: 'a\nb' }]);
  expect(() => parse('a'.repeat(100_001))).toThrow('at most 100,000 characters');
  expect(() => parse([{ text: 'a', link: 'javascript:alert(1)' }])).toThrow('http, https or mailto');
});

test.each([
  ['example.com/a b', 'https://example.com/a%20b'],
  ['localhost:3000', 'https://localhost:3000'],
  ['me@example.com', 'mailto:me@example.com'],
  ['HTTP://example.com', 'HTTP://example.com'],
  ['javascript:alert(1.5)', undefined],
  ['file:///notes.txt', undefined],
  ['two words', undefined],
])('%s is the link %s', (typed, link) => {
  expect(toLink(typed)).toBe(link);
});

test('an address is found without the punctuation round it', () => {
  const text = 'See (https://a.org/b_(c)), www.d.com. 见https://e.cn。Not http:// alone';
  expect(findLinks(text).map(({ link }) => link)).toEqual([
    'https://a.org/b_(c)',
    'https://www.d.com',
    'https://e.cn',
  ]);
});
