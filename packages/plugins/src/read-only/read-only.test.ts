import { expect, test } from 'vitest';
import { start } from '../testing/driver';

function readOnlyBoard() {
  const { user, editor } = start();
  const id = user.add(100, 100, 100, 100);
  editor.createElements([
    { type: 'note', x: 300, y: 100, width: 100, height: 100, props: { text: 'words' } },
    { type: 'frame', x: 500, y: 100, width: 200, height: 200 },
  ]);
  editor.isReadOnly = true;
  return { user, editor, id, before: user.board };
}

test('no key, action or drag changes a read-only board', () => {
  const { user, editor, id, before } = readOnlyBoard();
  const keys = [
    ...'abcdefghijlnopqrstuvwxyz0123456789[]<>'.split(''),
    'Enter',
    'Delete',
    'Tab',
    'ArrowLeft',
    'Escape',
  ];
  const tryHands = () => {
    editor.viewport.setCamera({ x: 0, y: 0, zoom: 1 });
    user.doubleClick(350, 150).doubleClick(900, 600).drag(150, 150, 250, 250).key('Enter');
    editor.setTool('select');
    editor.select([id]);
  };
  for (const key of keys) {
    user.key(key).key('Shift', key);
    tryHands();
  }
  for (const action of editor.actions.all.filter(({ id }) => !/^(save|copy|language)/.test(id))) {
    editor.actions.run(action.id);
    tryHands();
  }
  expect(user.board).toEqual(before);
});

test('the API says why it cannot edit, until the board is editable again', () => {
  const { user, editor, id, before } = readOnlyBoard();
  const edits = [
    () => user.add(0, 0, 5, 5),
    () => editor.updateElements([{ id, x: 1 }]),
    () => editor.deleteElements([id]),
    () => editor.undo(),
  ];
  for (const edit of edits) expect(edit).toThrow('This board is view-only.');
  expect(user.board).toEqual(before);

  editor.isReadOnly = false;
  user.drag(150, 150, 150, 450);
  expect(editor.getElement(id).y).toBe(400);
});

test('a read-only board can be panned, searched, pointed at and presented', () => {
  const { user, editor } = readOnlyBoard();
  user.drag(150, 150, 250, 150);
  expect(editor.viewport.x).toBe(100);
  expect(editor.findText('words')).toHaveLength(1);
  user.key('k').trace([10, 10], [90, 90]);
  expect(user.marks('laser').length).toBeGreaterThan(0);
  user.up();
  editor.actions.run('present');
  expect(editor.getSlideState()).toMatchObject({ count: 1 });
});
