import { expect, test } from 'vitest';
import { start } from '../testing/driver';
import { findPhrases } from '../testing/phrases';
import { createTranslator } from './translator';
import { chinese } from './zh-cn';

/** Names of keys and products, and what is only ever said in English. */
const UNTRANSLATED =
  /^(Aa|Alt|Backquote|Backspace|Control|Ctrl|Del|Enter|Esc|Esc, Tab|Escape|Home|Meta|Shift|Warpboard|English|Chinese could not .*|A board must be .*|The board cannot be opened.)$/;
const translate = createTranslator(chinese);

test('every phrase in the source has a translation', () => {
  const phrases = findPhrases();
  expect(phrases).toContain('Bring to front');
  expect(phrases.filter((phrase) => !(phrase in chinese) && !UNTRANSLATED.test(phrase))).toEqual([]);
});

test('a translation fills only gaps that its phrase has', () => {
  const overfilled = Object.entries(chinese).filter(([english, translation]) =>
    [...translation.matchAll(/{(\d)}/g)].some(([, index]) => index >= english.split('{}').length - 1),
  );
  expect(overfilled).toEqual([]);
});

test('causes are translated within a message, and the user’s words in quotes are not', () => {
  expect(translate('Width must be a number, and “Delete” is not.')).toBe('宽度必须是数字，而“Delete”不是。');
  expect(translate('Nothing was pasted. A text can have at most 100,000 characters.')).toBe(
    '未粘贴任何内容。一段文本最多 100,000 个字符。',
  );
  expect(translate('Nothing matches “$& {0}”.')).toBe('没有与“$& {0}”匹配的内容。');
  expect(translate('constructor')).toBe('constructor');
});

test('the language follows the system until one is chosen', async () => {
  const { editor } = start();
  editor.preferences.setSystem({ language: 'zh-Hans-SG' });
  await expect.poll(() => editor.translate('Undo')).toBe('撤销');
  editor.actions.run('language-en');
  expect(editor.translate('Undo')).toBe('Undo');
});
