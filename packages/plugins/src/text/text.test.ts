import { near } from '@warpboard/editor-utils/testing';
import { expect, test } from 'vitest';
import { start } from '../testing/driver';

function typeAt(x, y, ...drafts) {
  const { user, editor } = start();
  let typing;
  editor.typingChanged.listen((current) => (typing = current));
  user.key('t').click(x, y);
  for (const draft of drafts) typing.setText(draft);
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
