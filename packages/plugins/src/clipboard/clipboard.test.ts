import { expect, test } from 'vitest';
import { start } from '../testing/driver';

function pasted(text) {
  const { user, editor } = start();
  const notices = [];
  editor.notices.listen((notice) => notices.push(notice.text));
  editor.pasteText(text, { at: { x: 1000, y: 1000 } });
  return { user, editor, notices, elements: editor.getAllElementIds().map((id) => editor.getElement(id)) };
}

function clip() {
  const { user, editor } = start();
  const members = [user.add(0, 0, 100, 50), user.add(100, 50, 100, 50, { type: 'ellipse' })];
  editor.updateElements([{ id: editor.groupElements(members), rotation: Math.PI / 2 }]);
  return { editor, members };
}

test('a group arrives whole on another board, centred on the point, in one undo step', () => {
  const { user, editor, elements } = pasted(clip().editor.copySelection());
  expect(elements.map(({ type, parent }) => [type, parent])).toEqual([
    ['group', undefined],
    ['rectangle', elements[0].id],
    ['ellipse', elements[0].id],
  ]);
  expect(Object.values(editor.getElementBounds(user.selected[0]))).toEqual(
    [950, 900, 100, 200].map((value) => expect.closeTo(value)),
  );
  editor.undo();
  expect(user.board).toEqual([]);
});

test('a member copied out of its group keeps the turn that the group gave it', () => {
  const { editor, members } = clip();
  editor.select([members[0]]);
  expect(pasted(editor.copySelection()).elements).toEqual([
    expect.objectContaining({ rotation: expect.closeTo(Math.PI / 2) }),
  ]);
});

test('an image brings its stickers, pinned to the copy', () => {
  const { user, editor } = start();
  const [host] = editor.createElements([
    { type: 'image', width: 400, height: 400, props: { faces: [] } },
    { type: 'sticker', x: 880, y: 80, width: 40, height: 40 },
  ]);
  user.drag(900, 100, 100, 100);
  editor.select([host]);
  const [image, sticker] = pasted(editor.copySelection()).elements;
  expect([sticker.props.pin.host, sticker.x]).toEqual([image.id, expect.closeTo(880)]);
});

test('other text becomes a text, whatever its line endings, and long lines wrap', () => {
  expect(pasted('\ufeff<b>one</b>\r\ntwo\r\n').elements[0].props.text).toEqual([{ text: '<b>one</b>\ntwo' }]);
  expect(pasted('word '.repeat(100)).elements[0].width).toBe(720);
  expect(pasted(' \n').elements).toEqual([]);
});

test.each([
  [(text) => text.slice(0, -20), 'cut short'],
  [(text) => text.replace('"version":1', '"version":2'), 'newer version'],
  [(text) => text.replace('"red"', '"no colour"'), 'fill'],
  [(text) => text.replace('"width":100', '"width":-1'), 'width'],
  [(text) => text.replace('[1,0,0,1,', '[0,0,0,0,'), 'localTransform'],
  [() => 'x'.repeat(100_001), '100,000 characters'],
])('faulty input is named, and nothing is pasted (%#)', (damage, cause) => {
  const { elements, notices } = pasted(damage(clip().editor.copySelection()));
  expect([elements, notices]).toEqual([[], [expect.stringContaining(cause)]]);
});
