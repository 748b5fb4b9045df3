import { rectCentre } from '@warpboard/editor-utils';
import { describe, expect, test } from 'vitest';
import { start } from '../testing/driver';

const near = (...values) => values.map((value) => expect.closeTo(value, 1));

/** A face 0.2 of the picture wide, with its nose at (x, 0.5). */
function faceAt(x, pose = {}) {
  const at = (right, down) => ({ x: x + right, y: 0.5 + down });
  const marks = { left: at(-0.1, -0.05), right: at(0.1, -0.05), chin: at(0, 0.15), forehead: at(0, -0.15) };
  return {
    ...marks,
    eyes: at(0, -0.05),
    nose: at(0, 0),
    lip: at(0, 0.04),
    yaw: 0,
    pitch: 0,
    roll: 0,
    ...pose,
  };
}

/** A 400 x 400 image at (200, 200), and a sticker of 40 x 40 dragged to (x, y). */
function stuck(x, y, { faces = [], fit } = {}) {
  const { user, editor } = start();
  const notices = [];
  editor.notices.listen(({ text }) => notices.push(text));
  const [host, sticker] = editor.createElements([
    { type: 'image', x: 200, y: 200, width: 400, height: 400, props: { faces } },
    { type: 'sticker', x: 880, y: 80, width: 40, height: 40, props: { fit } },
  ]);
  user.drag(900, 100, x, y);
  const pose = (id = sticker) => {
    const element = editor.getElement(id);
    const centre = rectCentre(element);
    return [
      centre.x,
      centre.y,
      element.width,
      element.height,
      (element.rotation * 180) / Math.PI,
      element.skew,
    ];
  };
  return {
    user,
    editor,
    host,
    sticker,
    pose,
    notices,
    pin: (id = sticker) => editor.getElement(id).props.pin,
  };
}

test('a sticker dropped on an image is pinned there, in the same undo step, and the app says that it found no face', () => {
  const { editor, host, pose, pin, notices } = stuck(300, 300);
  expect([pin().host, pose()]).toEqual([host, near(300, 300, 40, 40, 0, 0)]);
  expect(notices).toEqual([expect.stringContaining('No face')]);
  editor.undo();
  expect([pin(), pose()]).toEqual([undefined, near(900, 100, 40, 40, 0, 0)]);
});

test('it rides along as the host turns, grows, stretches, flips and warps, and stays square', () => {
  const { editor, host, sticker, pose } = stuck(300, 300);
  const after = (changes) => {
    editor.updateElements([{ id: host, ...changes }]);
    const [result, { flip }] = [pose(), editor.getElement(sticker)];
    editor.undo();
    return [...result, Number(flip)];
  };
  expect(after({ rotation: Math.PI / 2 })).toEqual(near(500, 300, 40, 40, 90, 0, 0));
  expect(after({ width: 800, height: 800 })).toEqual(near(400, 400, 80, 80, 0, 0, 0));
  expect(after({ width: 1600 })).toEqual(near(600, 300, 80, 80, 0, 0, 0));
  expect(after({ flip: true })).toEqual(near(500, 300, 40, 40, 0, 0, 1));
  const corners = [
    [100, 0],
    [300, 0],
    [400, 400],
    [0, 400],
  ].map(([x, y]) => ({ x, y }));
  const [x, y, width, height, , skew] = after({ props: { warp: { mode: 'bilinear', corners } } });
  expect([x, y, width - height, skew]).toEqual(near(337.5, 300, 0, 0));
});

test('it is already in its new place while the host is dragged, resized or warped', () => {
  const { user, editor, host, sticker } = stuck(300, 300);
  const shown = () =>
    editor.preview
      .collect({ x: 0, y: 0, width: 2000, height: 2000 }, 'board')
      .find(({ id }) => id === sticker).bounds;
  editor.select([host]);
  for (const begin of [
    () => user.down(500, 500),
    () => user.grab('bottom-right'),
    () => user.key('w').grab('top-left'),
  ]) {
    const before = shown();
    begin().moveBy(40, 25);
    const during = shown();
    user.up();
    expect(during.x).not.toBeCloseTo(before.x);
    expect(Object.values(shown())).toEqual(near(...Object.values(during)));
  }
});

test('it can be moved, resized, turned and nudged on its host, and rides on from there', () => {
  const { user, editor, host, sticker, pose } = stuck(300, 300);
  editor.updateElements([{ id: host, width: 800, height: 800 }]);
  user.drag(400, 400, 500, 450).pull('right', 40, 0).key('Shift', 'ArrowDown');
  editor.updateElements([{ id: sticker, rotation: Math.PI / 6 }]);
  expect(pose()).toEqual(near(520, 460, 120, 120, 30, 0));
  editor.updateElements([{ id: host, width: 400, height: 400 }]);
  expect(pose()).toEqual(near(360, 330, 60, 60, 30, 0));
});

test('moved or grouped together with its host, it moves once', () => {
  const { user, editor, host, sticker, pose } = stuck(300, 300);
  editor.select([host, sticker]);
  user.drag(500, 500, 550, 500).key('Control', 'g').drag(550, 500, 550, 550);
  expect(pose()).toEqual(near(350, 350, 40, 40, 0, 0));
  user.key('Control', 'Shift', 'g');
  editor.updateElements([{ id: host, x: 0 }]);
  expect(pose()).toEqual(near(100, 350, 40, 40, 0, 0));
});

test('dragged off or unpinned, it stays behind', () => {
  for (const free of [
    ({ user }) => user.drag(300, 300, 100, 300),
    ({ editor }) => editor.actions.run('sticker-unpin'),
  ]) {
    const board = stuck(300, 300);
    free(board);
    const before = board.pose();
    board.editor.updateElements([{ id: board.host, x: 700 }]);
    expect([board.pin(), board.pose()]).toEqual([undefined, before]);
  }
});

test('it outlives its host where it stood, and undo pins it again', () => {
  const { editor, host, pose, pin } = stuck(300, 300);
  editor.updateElements([{ id: host, rotation: Math.PI / 2 }]);
  editor.deleteElements([host]);
  expect([pin(), pose()]).toEqual([undefined, near(500, 300, 40, 40, 90, 0)]);
  editor.undo();
  editor.undo();
  expect(pose()).toEqual(near(300, 300, 40, 40, 0, 0));
});

test('a copy of the host has its own copy of the sticker, and a copy of the sticker is pinned where it lands', () => {
  const { user, editor, host, pose, pin } = stuck(300, 300);
  user.key('Control', 'd');
  expect([pin(user.topmost.id).host, pose(user.topmost.id)]).toEqual([host, near(316, 316, 40, 40, 0, 0)]);
  editor.undo();
  user.hold('Alt').drag(500, 500, 1000, 500);
  expect([pin(user.topmost.id).host, pose(user.topmost.id)]).toEqual([
    user.selected[0],
    near(800, 300, 40, 40, 0, 0),
  ]);
  expect(pose()).toEqual(near(300, 300, 40, 40, 0, 0));
});

test('several stickers dragged off together all come loose', () => {
  const { user, editor, pin } = stuck(300, 300);
  user.key('Control', 'd');
  const stickers = user.board.filter(({ type }) => type === 'sticker').map(({ id }) => id);
  editor.select(stickers);
  user.drag(308, 308, 800, 300);
  expect(stickers.map(pin)).toEqual([undefined, undefined]);
});

test('a loose sticker is not distorted when it is stretched among other things', () => {
  const { user, editor, host, sticker, pose } = stuck(800, 300);
  editor.select([host, sticker]);
  user.pull('bottom', 0, 1200);
  expect(pose().slice(2)).toEqual(near(80, 80, 0, 0));
});

describe('on a face', () => {
  const fit = { landmark: 'eyes', anchor: { x: 0.5, y: 0.25 }, width: 1 };
  const faces = [faceAt(0.25), faceAt(0.75, { yaw: 0.3, pitch: -0.2 })];

  test('a prop snaps to its natural place and size, and may then be adjusted', () => {
    const { user, pose, pin, notices } = stuck(310, 420, { faces, fit });
    expect([pin().face, notices, pose()]).toEqual([0, [], near(300, 400, 80, 80, 0, 0)]);
    user.drag(300, 400, 300, 390);
    expect([pin().face, pose()]).toEqual([0, near(300, 390, 80, 80, 0, 0)]);
  });

  test('a face that is cropped away takes no prop', () => {
    const { user, editor, host, pin, notices } = stuck(900, 150, { faces, fit });
    editor.updateElements([
      { id: host, height: 190, props: { crop: { x: 0, y: 0, width: 1, height: 0.475 } } },
    ]);
    user.drag(900, 150, 300, 370);
    expect([pin().face, notices.length, editor.actions.isEnabled('sticker-every-face')]).toEqual([
      undefined,
      1,
      false,
    ]);
  });

  test('a duplicate of a prop does not hide behind it', () => {
    const { user, pose, pin } = stuck(310, 420, { faces, fit });
    user.key('Control', 'd');
    expect([pin(user.topmost.id).face, pose(user.topmost.id)]).toEqual([0, near(316, 416, 80, 80, 0, 0)]);
  });

  test('any other sticker takes its size from the face and stays where it was dropped', () => {
    expect(stuck(310, 420, { faces }).pose()).toEqual(near(310, 420, 56, 56, 0, 0));
  });

  test("it takes the head's pose, and leaves that behind when it goes", () => {
    const { user, editor, sticker, pin } = stuck(500, 400, { faces, fit });
    expect(editor.getElement(sticker).props.tilt).toMatchObject({ yaw: 0.3, pitch: -0.2 });
    user.drag(500, 400, 400, 560);
    expect([pin().face, editor.getElement(sticker).props.tilt]).toEqual([undefined, undefined]);
  });

  test('"Add to every face" serves each bare face once', () => {
    const { user, editor, pin, pose } = stuck(300, 400, {
      faces: [0.15, 0.5, 0.85].map((x) => faceAt(x)),
      fit,
    });
    editor.actions.run('sticker-every-face');
    const stickers = user.board.filter(({ type }) => type === 'sticker');
    expect(stickers.map(({ id }) => [pin(id).face, pose(id)[0]])).toEqual([
      near(0, 260),
      near(1, 400),
      near(2, 540),
    ]);
    expect(editor.actions.isEnabled('sticker-every-face')).toBe(false);
  });
});
