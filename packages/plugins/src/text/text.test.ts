import { near } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

function typeAt(x, y, ...drafts) {
  const { user, editor } = start();
  let typing;
  editor.typingChanged.listen((current) => (typing = current));
  user.key('t').click(x, y);
  for (const draft of drafts) typing.setText([{ text: draft }]);
  user.key('Escape');
  return { user, editor };
}

test('a text grows as it is typed, and undoes as one', () => {
  const { user } = typeAt(100, 113, 'h', 'hello', 'hello\nyou');
  expect(user.topmost).toMatchObject(near({ x: 100, y: 100, width: 50, height: 52 }));
  expect(user.key('Control', 'z').board).toEqual([]);
});

test('a text left blank leaves nothing, not even an undo step', () => {
  const { user, editor } = typeAt(100, 100, 'a', ' ');
  expect([user.board, editor.history.canUndo]).toEqual([[], false]);
});

test('a corner scales the font', () => {
  const { user } = typeAt(100, 113, 'hello world');
  user.pull('bottom-right', 110, 0);
  expect(user.topmost).toMatchObject(
    near({ x: 100, y: 100, width: 220, height: 52, props: { fontSize: 40 } }),
  );
});

test('a side rewraps', () => {
  const { user } = typeAt(100, 113, 'hello world');
  user.pull('left', 40, 0);
  expect(user.topmost).toMatchObject(
    near({ x: 140, y: 100, width: 70, height: 52, props: { fontSize: 20 } }),
  );
});

test.each([
  ['right', -220, 0, 190, 300],
  ['bottom', 0, -52, 300, 274],
])('words are not mirrored by pulling the %s through zero', (handle, dx, dy, x, y) => {
  const { user } = typeAt(300, 313, 'hello world');
  expect(user.pull(handle, dx, dy).topmost).toMatchObject(near({ x, y, rotation: 0, flip: false }));
});

test('a text aligned to the right grows leftwards', () => {
  const { user, editor } = start();
  user.key('t');
  editor.setStyle({ align: 'right' });
  user.click(300, 113);
  for (const text of ['a', 'abcde']) editor.getTyping().setText([{ text }]);
  expect(user.topmost).toMatchObject(near({ x: 250, width: 50 }));
});

test('a first label takes the current font, and gives it back if it stays blank', () => {
  const { user, editor } = start();
  editor.setStyle({ font: 'hand' });
  editor.select([user.add(0, 0, 100, 100)]);
  const { board } = user;
  user.key('Enter');
  expect(editor.getStyle().font).toBe('hand');
  editor.getTyping().setText([{ text: '• ' }]);
  expect(user.key('Escape').board).toEqual(board);
  expect(user.key('Control', 'z').board).toEqual([]);
});

test('deleting an element ends the typing in it', () => {
  const { user, editor } = start();
  const id = user.add(0, 0, 100, 100);
  editor.startTyping(editor.store.get(id));
  editor.deleteElements([id]);
  expect([editor.getTyping(), editor.input.tool.name]).toEqual([undefined, 'select']);
});

test('bold reaches the words in a group, as one undo step', () => {
  const { user, editor } = start();
  const ids = ['a', [{ text: 'b', bold: true }], ''].map((text) =>
    user.add(0, 0, 99, 99, { props: { text } }),
  );
  editor.groupElements(ids);
  const { board } = user.key('Control', 'a');
  user.key('Control', 'b');
  expect(ids.map((id) => editor.getElement(id).props.text[0]?.bold)).toEqual([true, true, undefined]);
  expect(user.key('Control', 'z').board).toEqual(board);
});

test('Ctrl and a click follows a link, but not a drag, nor a click beside it', () => {
  const { user, editor } = start();
  const text = [{ text: 'see ' }, { text: 'this', link: 'https://example.com' }];
  editor.createElements([{ type: 'text', x: 100, y: 100, props: { text } }]);
  const followed = [];
  editor.linkFollowed.listen((link) => followed.push(link));
  user.click(160, 113).hold('Control').click(115, 113).drag(160, 113, 160, 313);
  expect(followed).toEqual([]);
  user.click(160, 313);
  expect(followed).toEqual(['https://example.com']);
});

test('a size mended for a late font is no undo step, and is right after undo and redo', () => {
  const { user, editor } = start();
  const [id] = editor.createElements([{ type: 'text', props: { text: 'ab' } }]);
  editor.updateElements([{ id, props: { text: 'abcd' } }]);
  Object.assign(editor.types.context, { measureText: (text) => text.length });
  editor.refit(editor.retypeset(() => true));
  const widthAfter = (...keys) => user.key(...keys).wait(16).topmost.width;
  expect(user.topmost.width).toBe(80);
  expect([widthAfter('Control', 'z'), widthAfter('Control', 'Shift', 'z')]).toEqual([40, 80]);
});

test('a double-click on words stops at 200%, unless they could not be read there', () => {
  const zoomAfter = (fontSize, zoom) => {
    const { user, editor } = start();
    editor.createElements([{ type: 'text', props: { text: 'words', fontSize } }]);
    editor.viewport.setCamera({ x: 100, y: 100, zoom });
    user.doubleClick(120, 110).wait(1000);
    expect(editor.getTyping()).toBeDefined();
    return editor.viewport.zoom;
  };
  expect([zoomAfter(20, 1), zoomAfter(20, 8), zoomAfter(0.5, 40)]).toEqual([2, 2, 32]);
});

test('a restyled text is drawn like a new one in that style', () => {
  const { editor } = start();
  const drawn = (id) => editor.types.draw(editor.store.get(id));
  const [id] = editor.createElements([{ type: 'text', props: { text: 'one two three\nfour' } }]);
  for (const change of [
    { props: { stroke: 'red' } },
    { props: { align: 'right' } },
    { props: { fontSize: 31 } },
    { props: { font: 'mono' } },
    { props: { autoWidth: false }, width: 90 },
    { width: 150 },
  ]) {
    const before = drawn(id);
    editor.updateElements([{ id, ...change }]);
    const { width, props } = structuredClone(editor.getElement(id));
    const [fresh] = editor.createElements([{ type: 'text', width, props }]);
    expect(drawn(id)).toEqual(drawn(fresh));
    expect(drawn(id)).not.toEqual(before);
  }
});
