import { fromFlat, Matrix, polygonContains, rectCentre, rectCorners } from '@warpboard/editor-utils';
import { near, rect } from '@warpboard/editor-utils/testing';
import { outlineOf } from '@warpboard/renderer';
import { describe, expect, test } from 'vitest';
import { start } from '../testing/driver';

const SHAPES = ['rounded-box', 'triangle', 'star', 'hexagon', 'cylinder', 'cloud', 'speech-bubble'];
const WORDS = 'one two six ten and so on and on and on and on and on and on';

function outlineIn(editor, id) {
  const { drawing, world } = editor.scene.get(id);
  return outlineOf(drawing[0], world, 0.05).points;
}

describe.each(SHAPES)('a %s', (type) => {
  test('fills its box at any size', () => {
    const { user, editor } = start();
    for (const [width, height] of [
      [120, 120],
      [900, 20],
      [20, 900],
      [0.01, 0.02],
      [50, 0],
      [0, 0],
    ]) {
      const id = user.add(10, 20, width, height, { type });
      expect(editor.getElementBounds(id)).toEqual(near(rect(10, 20, width, height)));
    }
  });

  test.each([
    ['h', new Matrix(-1, 0, 0, 1, 200, 0)],
    ['v', new Matrix(1, 0, 0, -1, 0, 140)],
  ])('with a label is mirrored by Shift+%s, and restored by another', (key, mirror) => {
    const { user, editor } = start();
    const id = user.add(0, 0, 200, 140, { type, props: { text: 'Hi' } });
    const [before, outline] = [user.board, outlineIn(editor, id)];
    const labelCentre = () => editor.scene.get(id).world.apply(rectCentre(editor.scene.get(id).drawing[1]));
    const centre = labelCentre();
    editor.select([id]);
    user.key('Shift', key);
    expect(fromFlat(outlineIn(editor, id))).toEqual(
      expect.arrayContaining(near(fromFlat(mirror.applyToFlat(outline, [])))),
    );
    expect(labelCentre()).toEqual(near(mirror.apply(centre)));
    expect(user.key('Shift', key).board).toEqual(before);
  });

  test('keeps a size that it is given, but grows round words that are typed', () => {
    const { user, editor } = start();
    const id = user.add(0, 0, 200, 60, { type, props: { text: WORDS } });
    expect(editor.getElement(id).height).toBe(60);
    const grown = editor.types.grownForWords(editor.store.get(id));
    const [body, label] = editor.types.draw(grown);
    const { points } = outlineOf(body, new Matrix(), 0.05);
    expect(rectCorners(label).filter((corner) => !polygonContains(points, corner))).toEqual([]);
    expect(editor.types.grownForWords(grown)).toBe(grown);
  });
});

test("a cylinder's rim can be hit, and so can the gaps between dashes", () => {
  const { user, editor } = start();
  const id = user.add(0, 0, 200, 200, { type: 'cylinder', props: { dash: 'dotted', strokeWidth: 8 } });
  editor.viewport.setZoom(16);
  expect([56, 70].map((y) => editor.hitTest({ x: 100, y }))).toEqual([id, undefined]);
  for (let y = 60; y < 90; y += 2) expect(editor.hitTest({ x: 0, y })).toBe(id);
});
