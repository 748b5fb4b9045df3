import { expect, test } from 'vitest';
import { start } from '../testing/driver';

/** Two untidy rows, made out of order. */
function withRows() {
  const { user, editor } = start();
  const [d, b, c, a] = [
    [400, 395],
    [400, 190],
    [200, 400],
    [200, 200],
  ].map(([x, y]) => user.add(x, y, 100, 100));
  const tab = () => user.key('Tab').selected;
  return { user, editor, tab, a, b, c, d };
}

function listen(user) {
  const heard = [];
  user.wait(16).editor.announced.listen((text) => heard.push(text));
  return () => user.wait(16) && heard.splice(0).join('|');
}

test('Tab goes round in reading order, and Shift+Tab back', () => {
  const { user, editor, tab, a, b, c, d } = withRows();
  expect([tab(), tab(), tab(), tab(), tab()].flat()).toEqual([a, b, c, d, a]);
  expect(user.key('Shift', 'Tab').selected).toEqual([d]);
  editor.updateElements([{ id: c, x: 600 }]);
  expect(tab()).toEqual([c]);
});

test('Tab starts with what is in view, and brings the next into view', () => {
  const { user, editor, tab, a } = withRows();
  const far = user.add(0, -9000, 100, 100);
  expect(tab()).toEqual([a]);
  user.wait(500);
  expect(editor.viewport.camera).toEqual({ x: 0, y: 0, zoom: 1 });
  user.key('Shift', 'Tab').wait(500);
  expect(editor.intersect(editor.viewport.visibleRect)).toEqual([far]);
});

test('a group is one stop, with a way in and out', () => {
  const { user, editor, tab, a, b, c } = withRows();
  const group = editor.groupElements([a, b]);
  expect(tab()).toEqual([c]);
  expect(user.key('Shift', 'Tab').key('Enter').selected).toEqual([a]);
  expect([tab(), tab()].flat()).toEqual([b, a]);
  expect(user.key('Shift', 'Enter').selected).toEqual([group]);
});

test('Shift+Space keeps an element selected while Tab moves on', () => {
  const { user, editor, tab, a, b, c, d } = withRows();
  user.key('Tab').key('Shift', ' ').key('Tab');
  expect(tab()).toEqual([a, c].sort());
  user.key('Shift', ' ');
  expect(tab()).toEqual([a, c, d].sort());
  editor.select([a]);
  expect(tab()).toEqual([b]);
});

test('after Escape one Tab is left to the browser', () => {
  const { user, tab, a } = withRows();
  user.key('Tab').key('Tab').key('Escape');
  expect([tab(), tab()]).toEqual([[], [a]]);
});

test('a locked element is read out, but not selected', () => {
  const { user, editor, tab, b, c } = withRows();
  editor.select([b]);
  editor.actions.run('lock');
  user.key('Tab');
  const heard = listen(user);
  expect(tab()).toEqual([]);
  expect(heard()).toBe('Rectangle, locked, 2 of 4');
  expect(tab()).toEqual([c]);
});

test('the arrow keys pan only while nothing is selected', () => {
  const { user, editor } = withRows();
  user.key('ArrowDown').key('Tab').key('ArrowRight');
  expect(editor.viewport.camera).toEqual({ x: 0, y: -40, zoom: 1 });
});

test('keys resize and rotate, and never shrink to nothing', () => {
  const { user, editor, a } = withRows();
  user.key('Tab').key('Control', 'ArrowRight');
  for (let i = 0; i < 20; i++) user.key('Control', 'ArrowUp');
  const { x, y, width, height } = editor.getElement(a);
  expect([x, y, width, height].map(Math.round)).toEqual([200, 200, 110, 10]);
  user.key('>').key('>').key('<');
  expect(editor.getElement(a).rotation).toBeCloseTo(Math.PI / 12);
});

test.each(['rectangle', 'line', 'pen'])('Enter places one %s in the middle of the view', (type) => {
  const { user, editor } = withRows();
  user.key('Tab');
  editor.setTool(type);
  user.key('Enter');
  const { x, width } = user.topmost;
  expect([editor.store.size, user.topmost.type]).toEqual([5, type]);
  expect(x + width / 2).toBeCloseTo(640);
  expect(width).toBeGreaterThan(100);
});

test('the selection, tools, deleting and undoing are announced', () => {
  const { user, editor, a } = withRows();
  editor.updateElements([{ id: a, props: { text: 'Plan' } }]);
  const heard = listen(user);
  const after = (...keys) => user.key(...keys) && heard();
  expect(after('Tab')).toBe('Rectangle: Plan, 1 of 4');
  expect(after('ArrowLeft')).toBe('');
  expect(after('Delete')).toBe('Deleted 1 element');
  expect(after('Control', 'z')).toBe('Undone. Rectangle: Plan, 1 of 4');
  expect(after('Control', 'a')).toBe('4 elements selected');
  expect(after('Control', 'g')).toBe('Group, holds 4 elements, 1 of 1');
  expect(after('Control', 'Shift', 'g')).toBe('4 elements selected');
  expect(after('Escape')).toBe('Nothing selected');
  expect(after('p')).toBe('Pen tool');
});
