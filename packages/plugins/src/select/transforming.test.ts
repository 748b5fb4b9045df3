import { polar } from '@warpboard/editor-utils';
import { degrees, near, point, rect } from '@warpboard/editor-utils/testing';
import { describe, expect, test } from 'vitest';
import { start } from '../testing/driver';

describe.each([0, 1e9])('%d units from the origin', (far) => {
  /** Selects boxes that are given, and read back, in viewport pixels. */
  function selecting(...boxes) {
    const { user, editor } = start();
    editor.viewport.setPosition(-far, -far);
    const ids = boxes.map(({ x, y, width, height, ...fields }) =>
      user.add(far + x, far + y, width, height, fields),
    );
    editor.select(ids);
    const placed = (id = ids[0]) => {
      const { x, y, width, height, rotation, skew, flip } = editor.getElement(id);
      return { x: x - far, y: y - far, width, height, rotation, skew, flip };
    };
    return { user, editor, ids, placed };
  }
  const BOX = rect(300, 300, 200, 100);
  const upright = (box, fields = {}) => near({ ...box, rotation: 0, skew: 0, flip: false, ...fields }, 4);

  test('a drag moves, and Shift holds it to one axis', () => {
    const { user, placed } = selecting(BOX);
    user.drag(400, 350, 450, 370);
    expect(placed()).toEqual(upright(rect(350, 320, 200, 100)));
    user.hold('Shift').drag(450, 370, 460, 470);
    expect(placed()).toEqual(upright(rect(350, 420, 200, 100)));
  });

  test('a trembling click moves nothing', () => {
    const { user, placed } = selecting(BOX);
    user.drag(400, 350, 401, 351);
    expect(placed()).toEqual(upright(BOX));
  });

  test('Alt drags a copy, and selects it', () => {
    const { user, placed } = selecting(BOX);
    user.hold('Alt').drag(400, 350, 450, 550);
    expect([placed(), placed(user.selected[0])]).toEqual([upright(BOX), upright(rect(350, 500, 200, 100))]);
  });

  test.each([
    ['top-left', [], rect(340, 310, 160, 90)],
    ['top', [], rect(300, 310, 200, 90)],
    ['top-right', [], rect(300, 310, 240, 90)],
    ['right', [], rect(300, 300, 240, 100)],
    ['bottom-right', [], rect(300, 300, 240, 110)],
    ['bottom', [], rect(300, 300, 200, 110)],
    ['bottom-left', [], rect(340, 300, 160, 110)],
    ['left', [], rect(340, 300, 160, 100)],
    ['bottom-right', ['Shift'], rect(300, 300, 240, 120)],
    ['left', ['Shift'], rect(340, 310, 160, 80)],
    ['bottom-right', ['Alt'], rect(260, 290, 280, 120)],
    ['bottom-right', ['Shift', 'Alt'], rect(260, 280, 280, 140)],
  ])('the %s handle resizes with %j, leaving the stroke alone', (handle, keys, box) => {
    const { user, placed } = selecting(BOX);
    user.hold(...keys).pull(handle, 40, 10);
    expect(placed()).toEqual(upright(box));
    expect(user.board[0].localTransform.slice(0, 4)).toEqual(near([1, 0, 0, 1]));
    expect(user.topmost.props.strokeWidth).toBe(2);
  });

  test('a turned element resizes along its own axes', () => {
    const { user, placed } = selecting({ ...BOX, rotation: degrees(90) });
    user.pull('right', 15, 40);
    expect(placed()).toEqual(upright(rect(280, 320, 240, 100), { rotation: degrees(90) }));
  });

  test('dragging through zero flips, and again flips back', () => {
    const { user, placed } = selecting(BOX);
    user.pull('right', -300, 0);
    expect(placed()).toEqual(upright(rect(200, 300, 100, 100), { flip: true }));
    user.pull('left', 300, 0);
    expect(placed()).toEqual(upright(BOX));
  });

  test('a selection squashed flat can be stretched back', () => {
    const { user, ids, placed } = selecting(rect(300, 300, 50, 100), rect(450, 300, 50, 100));
    user.pull('right', -200, 0);
    user.grab('bottom-right').move(500, 400).up();
    expect(placed(ids[1])).toMatchObject(near(rect(450, 300, 50, 100), 3));
  });

  test('stretching turned shapes skews them truly, and stretching back restores them', () => {
    const diamond = rect(300, 300, 100, 100);
    const { user, editor, ids, placed } = selecting(
      { ...diamond, rotation: degrees(45) },
      rect(500, 300, 50, 50),
    );
    const width = user.handle('right').x - user.handle('left').x;
    user.pull('right', width, 0);
    expect(editor.getElementBounds(ids[0])).toMatchObject(
      near({ width: 200 * Math.SQRT2, height: 100 * Math.SQRT2 }, 4),
    );
    expect(placed()).toMatchObject(near({ rotation: Math.atan(1 / 2), skew: -Math.atan(3 / 4) }));
    user.pull('right', -width, 0);
    expect(placed()).toEqual(upright(diamond, { rotation: degrees(45) }));
  });

  test.each([
    ['bottom-right', rect(300, 300, 0, 0), 40, 30, rect(300, 300, 40, 30)],
    ['bottom-right', rect(300, 300, 0, 100), 40, 30, rect(300, 300, 40, 130)],
    ['top-left', rect(300, 300, 200, 0), -40, -30, rect(260, 270, 240, 30)],
  ])('the %s handle gives %j a size', (handle, box, x, y, resized) => {
    const { user, placed } = selecting(box);
    user.pull(handle, x, y);
    expect(placed()).toEqual(upright(resized));
  });

  test.each([
    [[], 0],
    [['Shift'], 30],
  ])('a flat line stays flat when lengthened with %j', (keys, y) => {
    const { user, placed } = selecting({
      ...rect(300, 300, 200, 0),
      type: 'line',
      props: { points: [0, 0, 200, 0] },
    });
    user.hold(...keys).pull('bottom-right', 100, y);
    expect(placed()).toEqual(upright(rect(300, 300, 300, 0)));
  });

  test('rotation follows the handle right round, with no jump at 180 degrees', () => {
    const { user, editor } = selecting(BOX);
    user.grab('rotate');
    for (let turn = 10; turn < 360; turn += 17) {
      const { x, y } = polar(degrees(turn - 90), 150);
      user.move(400 + x, 350 + y);
      expect(polar(editor.getSelectionPlacement().rotation, 1)).toEqual(near(polar(degrees(turn), 1)));
    }
  });

  test('Shift turns to whole steps of 15 degrees', () => {
    const { user, placed } = selecting({ ...BOX, rotation: degrees(7) });
    user.grab('rotate').hold('Shift').move(500, 245).up();
    expect(placed()).toEqual(upright(BOX, { rotation: degrees(45) }));
  });

  test('the box round several elements turns with them, and back on undo', () => {
    const { user, editor, placed } = selecting(rect(300, 300, 50, 100), rect(450, 300, 50, 100));
    user.grab('rotate').move(600, 350).up();
    expect(placed()).toEqual(upright(rect(375, 225, 50, 100), { rotation: degrees(90) }));
    expect(user.handle('top-left')).toMatchObject(near(point(450, 250), 4));
    editor.undo();
    expect(user.handle('top-left')).toMatchObject(near(point(300, 300), 4));
    editor.redo();
    expect(user.handle('top-left')).toMatchObject(near(point(450, 250), 4));
  });

  test('typed values place the box round several elements', () => {
    const { editor, ids, placed } = selecting(rect(300, 300, 50, 100), rect(450, 300, 50, 100));
    editor.placeSelection({ x: far, width: 400 });
    expect(placed(ids[1])).toEqual(upright(rect(300, 300, 100, 100)));
  });

  test.each(['rotate', 'right', 'inside'])('Escape cancels a drag of %s', (handle) => {
    const { user } = selecting(BOX);
    const { board } = user;
    (handle === 'inside' ? user.down(400, 350) : user.grab(handle))
      .moveBy(50, 50)
      .key('Escape')
      .moveBy(5, 5)
      .up();
    expect(user.board).toEqual(board);
    expect(user.selected).toHaveLength(1);
  });

  test.each([
    ['rotate', 0],
    ['right', 0],
    ['inside', 0],
    ['rotate', 50],
    ['right', 50],
    ['inside', 50],
  ])('an element deleted while %s is dragged %d pixels stays deleted', (handle, travel) => {
    const { user, editor, ids } = selecting(BOX);
    (handle === 'inside' ? user.down(400, 350) : user.grab(handle)).moveBy(travel, travel);
    editor.deleteElements(ids);
    user.moveBy(50, 50);
    expect(editor.input.marks).toEqual([]);
    expect(user.up().board).toEqual([]);
  });
});
