import { isUsableInPerspective } from '@warpboard/editor-utils';
import { describe, expect, test } from 'vitest';
import { start } from '../testing/driver';

function warping(mode = 'perspective', fields = {}) {
  const { user, editor } = start();
  const [id] = editor.createElements([{ type: 'image', x: 200, y: 200, width: 300, height: 300, ...fields }]);
  editor.select([id]);
  user.key('w');
  editor.actions.run(`warp-${mode}`);
  const at = (name) => [user.handle(name).x, user.handle(name).y];
  return { user, editor, id, at, warp: () => editor.getElement(id).props.warp };
}
const near = (x, y) => [expect.closeTo(x, 4), expect.closeTo(y, 4)];

test('a corner follows the pointer on a turned, flipped and tilted image', () => {
  const tilt = { yaw: 0.4, pitch: 0.2, roll: 0.3, distance: 900 };
  const { user, at } = warping('perspective', { rotation: 0.5, flip: true, props: { tilt } });
  const [[x, y], opposite] = [at('top-left'), at('bottom-right')];
  user.pull('top-left', 30, -20);
  expect([at('top-left'), at('bottom-right')]).toEqual([near(x + 30, y - 20), near(...opposite)]);
});

test('a perspective corner stops short of folding, and a bilinear one does not', () => {
  const perspective = warping();
  perspective.user.pull('top-left', 400, 400);
  expect(isUsableInPerspective(perspective.warp().corners)).toBe(true);
  expect(perspective.at('top-left')[0]).toBeGreaterThan(300);
  const bilinear = warping('bilinear');
  bilinear.user.pull('top-left', 400, 400);
  expect(bilinear.at('top-left')).toEqual([600, 600]);
});

test('bounds, clicks and the marquee follow the warped outline', () => {
  const { user, editor, id } = warping();
  user.pull('top-left', 100, 100).pull('bottom-right', 100, 0);
  expect(editor.getElementBounds(id)).toEqual({ x: 200, y: 200, width: 400, height: 300 });
  expect([editor.hitTest({ x: 230, y: 230 }), editor.hitTest({ x: 570, y: 490 })]).toEqual([undefined, id]);
  expect(editor.intersect({ x: 190, y: 190, width: 80, height: 80 })).toEqual([]);
});

describe('a mesh', () => {
  test('moves the points that a marquee chose, together', () => {
    const { user, at } = warping('mesh');
    user.drag(150, 150, 350, 250).pull('point-0-1', 0, -40);
    expect(['point-0-0', 'point-0-1', 'point-0-2'].map(at)).toEqual([
      near(200, 160),
      near(300, 160),
      near(400, 200),
    ]);
  });

  test('can be pulled between its points', () => {
    const { user, editor, id } = warping('mesh');
    user.drag(250, 215, 250, 115);
    expect(editor.hitTest({ x: 250, y: 115 })).toBe(id);
    expect(editor.hitTest({ x: 250, y: 80 })).toBeUndefined();
  });

  test('refuses more than 32 rows', () => {
    const { editor, warp } = warping('mesh');
    editor.setWarpDivisions({ rows: 32 });
    expect(() => editor.setWarpDivisions({ rows: 33 })).toThrow('from 2 to 32');
    expect(warp().points).toHaveLength(128);
  });

  test('takes a preset from the same corners each time, so the strength can be changed back', () => {
    const { user, editor, warp } = warping('mesh');
    editor.setWarpPreset({ name: 'arc', strength: 0.5 });
    const first = warp();
    editor.setWarpPreset({ name: 'flag', strength: -1 });
    user.pull('point-0-0', 30, 30);
    editor.setWarpPreset({ name: 'arc', strength: 0.5 });
    expect(warp()).toEqual(first);
  });
});

test('puppet pins are set by clicks, hold still while another is dragged, and go with Delete', () => {
  const { user, editor, id, at, warp } = warping('puppet');
  user.click(250, 350).click(350, 350).drag(450, 350, 450, 250);
  expect(['pin-0', 'pin-1', 'pin-2'].map(at)).toEqual([near(250, 350), near(350, 350), near(450, 250)]);
  user.key('Delete');
  user.key('Delete');
  expect(warp().pins).toHaveLength(2);
  expect(editor.getElementBounds(id).y).toBeCloseTo(200);
});

describe.each([
  ['perspective', 'top-right'],
  ['bilinear', 'top-right'],
  ['mesh', 'point-1-2'],
  ['puppet', 'pin-0'],
])('in %s mode', (mode, handle) => {
  test('arrow keys nudge, Escape cancels, and undo and reset go back', () => {
    const { user, editor, id, at } = warping(mode);
    if (mode === 'puppet') user.click(400, 300);
    const [x, y] = at(handle);
    user.click(x, y).key('ArrowRight').key('Shift', 'ArrowUp');
    expect(at(handle)).toEqual(near(x + 1, y - 10));
    user.grab(handle).moveBy(50, 50).key('Escape').up();
    expect(at(handle)).toEqual(near(x + 1, y - 10));
    user.key('Control', 'z');
    expect(at(handle)).toEqual(near(x + 1, y));
    editor.actions.run('warp-reset');
    expect(editor.getWarpState().mode).toBe(mode);
    expect(editor.getElementBounds(id).width).toBeCloseTo(300);
  });
});

test('cropping follows the warp, stays within the picture, and can be reset', () => {
  const { user, editor, id, at } = warping();
  user.pull('top-left', 75, 0).pull('top-right', -75, 0).key('Enter').key('c');
  // The middle of the picture shows a third of the way down.
  user.pull('top', 0, 100).pull('right', 300, 0);
  expect(Object.values(editor.getElement(id).props.crop)).toEqual([...near(0, 0.5), ...near(1, 0.5)]);
  expect([at('top-left'), at('bottom-right')]).toEqual([near(250, 300), near(500, 500)]);
  editor.actions.run('crop-reset');
  expect(at('top-left')).toEqual(near(275, 200));
});

test('the tilt control turns the picture, in steps with Shift', () => {
  const { user, editor } = warping();
  user.key('Enter').key('Shift', 't').hold('Shift').pull('turn', 35, -15).pull('roll', 83, 0);
  const { yaw, pitch, roll } = editor.getTiltState();
  expect([yaw, pitch, roll].map((radians) => Math.round((radians * 180) / Math.PI))).toEqual([30, 15, 45]);
});

test('the inspector and the tilt control go by where a warped picture shows', () => {
  const { user, editor, id, at } = warping('bilinear');
  user.pull('top-left', 200, 0).pull('bottom-left', 200, 0).key('Enter');
  expect(editor.getSelectionPlacement()).toMatchObject({
    x: expect.closeTo(400),
    width: expect.closeTo(100),
  });
  editor.placeSelection({ width: 50 });
  expect(Object.values(editor.getElementBounds(id))).toEqual([...near(400, 200), ...near(50, 300)]);
  user.key('Shift', 't');
  expect(at('turn')).toEqual(near(425, 350));
});

test('Shift keeps the proportions of a crop', () => {
  const { user, editor, id } = warping();
  user.key('Enter').key('c').hold('Shift').pull('top-left', 150, 30);
  expect(Object.values(editor.getElement(id).props.crop)).toEqual([...near(0.5, 0.5), ...near(0.5, 0.5)]);
});
