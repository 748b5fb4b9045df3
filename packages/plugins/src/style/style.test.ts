import { expect, test } from 'vitest';
import { start } from '../testing/driver';

test('restyles the members of the selection where it applies, and what is drawn next', () => {
  const { user, editor } = start();
  const [box, line] = [
    user.add(0, 0, 9, 9),
    user.add(0, 0, 9, 9, { type: 'line', props: { strokeWidth: 8 } }),
  ];
  editor.groupElements([box, line]);
  expect(editor.getStyle()).toEqual({
    dash: 'solid',
    fillStyle: 'solid',
    handDrawn: false,
    fill: 'red',
    stroke: '#1d1d22',
    strokeWidth: null,
    opacity: 1,
  });
  editor.setStyle({ fill: 'blue', strokeWidth: 4, opacity: 0.5 });
  expect(editor.getStyle()).toMatchObject({ fill: 'blue', strokeWidth: 4, opacity: 0.5 });
  expect(editor.store.get(line).props).toEqual({ strokeWidth: 4 });
  expect(user.key('o').drag(100, 100, 200, 200).topmost).toMatchObject({
    opacity: 0.5,
    props: { fill: 'blue', strokeWidth: 4 },
  });
});

test('a slide of the opacity is one undo step', () => {
  const { user, editor } = start();
  editor.select([user.add(0, 0, 9, 9)]);
  for (const opacity of [0.8, 0.5, 0.2]) editor.setStyle({ opacity }, { mergeKey: 'slide' });
  expect(user.key('Control', 'z').topmost.opacity).toBe(1);
});

test.each([{ fill: 'nonsense' }, { strokeWidth: -1 }, { opacity: 2 }, { fontSize: 0 }])(
  '%j is refused with nothing selected, and drawing still works',
  (style) => {
    const { user, editor } = start();
    expect(() => editor.setStyle(style)).toThrow(Object.keys(style)[0]);
    expect(user.key('r').drag(100, 100, 200, 200).board).toHaveLength(1);
  },
);

test('a part left undefined changes nothing', () => {
  const { user, editor } = start();
  editor.select([user.add(0, 0, 9, 9)]);
  editor.setStyle({ fill: undefined, fontSize: undefined });
  expect([user.topmost.props.fill, editor.styleForNew('text').props.fontSize]).toEqual(['red', 20]);
});

test.each([
  [0.01, 50],
  [0.25, 2],
  [4, 2],
  [256, 1 / 32],
])('a stroke drawn at zoom %d is %d wide, so that it can be seen', (zoom, width) => {
  const { user, editor } = start();
  editor.viewport.setZoom(zoom);
  expect(user.key('r').drag(100, 100, 300, 200).topmost.props.strokeWidth).toBeCloseTo(width, 6);
});
