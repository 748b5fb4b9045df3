import { toPlainText } from '@warpboard/document';
import { rectContains } from '@warpboard/editor-utils';
import { beforeEach, expect, test } from 'vitest';
import { start } from '../testing/driver';

let user, editor;
beforeEach(() => ({ user, editor } = start()));

const notes = () =>
  editor
    .getAllElementIds()
    .map((id) => editor.getElement(id))
    .filter(({ type }) => type === 'note');
const wordsOf = (text) =>
  editor.scene.get(editor.createElements([{ type: 'note', props: { text } }])[0]).drawing.at(-1);
const pasted = (text, options) => {
  editor.pasteText(text, { at: { x: 0, y: 0 }, ...options });
  return notes().map(({ x, y, props }) => [toPlainText(props.text), Math.round(x), Math.round(y)]);
};

test('N and a click make a note to type in, and the next one goes to the first free place beside it', () => {
  user.add(440, 250, 50, 50);
  user.key('n').click(200, 300);
  editor.actions.run('next-note');
  editor.actions.run('next-note');
  expect(notes().map(({ x, y }) => [x, y])).toEqual([
    [100, 200],
    [540, 200],
    [760, 200],
  ]);
  expect([editor.input.tool.name, user.selected]).toEqual(['typing', [notes()[2].id]]);
});

test('on a frame, a full row goes on in the next', () => {
  user.add(80, 80, 460, 600, { type: 'frame', props: {} });
  user.key('n').click(200, 200);
  for (let i = 0; i < 2; i++) editor.actions.run('next-note');
  expect(notes().map(({ x, y }) => [x, y])).toEqual([
    [100, 100],
    [320, 100],
    [100, 320],
  ]);
});

test('a note keeps its own colour apart from that of shapes', () => {
  user.key('r');
  editor.setStyle({ fill: 'blue' });
  user.key('n').click(200, 300);
  expect(notes()[0].props.fill).toBe('#ffec99');
  editor.setStyle({ fill: 'pink' });
  expect([editor.styleForNew('note').props.fill, editor.styleForNew('ellipse').props.fill]).toEqual([
    'pink',
    'blue',
  ]);
});

test.each([3, 30, 300, 3000])('%i words fit inside, no smaller than they must be', (count) => {
  const words = wordsOf('some words here '.repeat(count / 3));
  expect(rectContains({ x: 15, y: 15, width: 170, height: 170 }, words)).toBe(true);
  expect(words.fontSize === 20 || words.height > 120).toBe(true);
});

test('a long word shrinks the text and is not broken', () => {
  expect(wordsOf('Internationalisations').lines).toHaveLength(1);
});

test.each([
  ['plain', 'a\tb\n\td'],
  ['with CRLF and empty rows at the end', 'a\tb\r\n\td\r\n\t\r\n\r\n'],
  ['with a byte-order mark', '\ufeffa\tb\n\td\n'],
])('cells become notes in their places: %s', (_, text) => {
  expect(pasted(text)).toEqual([
    ['a', -210, -210],
    ['b', 10, -210],
    ['d', 10, 10],
  ]);
});

test('a quoted cell keeps its line breaks, and quotation marks that are part of a cell stay', () => {
  expect(pasted('"two\nlines ""here"""\t"Hello" she said\t"Yes"').map(([text]) => text)).toEqual([
    'two\nlines "here"',
    '"Hello" she said',
    '"Yes"',
  ]);
});

test('indented code and plain lines stay a text, which can then be turned into notes', () => {
  expect(pasted('if (a) {\n\tb();\n\n}')).toEqual([]);
  editor.actions.run('text-to-notes');
  expect([editor.store.size, notes().map(({ props }) => toPlainText(props.text))]).toEqual([
    3,
    ['if (a) {', 'b();', '}'],
  ]);
});

test('too many notes are refused by name', () => {
  const notices = [];
  editor.notices.listen(({ text }) => notices.push(text));
  expect(pasted('a\n'.repeat(10_001), { asNotes: true })).toEqual([]);
  expect(notices).toEqual([expect.stringContaining('At most 10,000 notes')]);
});
