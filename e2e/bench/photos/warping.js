import { dragAlong, line, press, release } from '../gestures.js';
import { check, measureGesture } from '../measure.js';
import { summarize } from '../statistics.js';
import { STAGE } from '../views.js';
import { mainThreadTime } from './gauges.js';

const CANVAS_FRAME_COUNT = 20;
const PHOTO = { x: STAGE.x, y: STAGE.y, width: STAGE.width, height: STAGE.width * 0.75 };
const PINS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.5, 0.5],
  [0.2, 0.8],
  [0.8, 0.8],
];

export const WARPS = [
  { title: 'Drag a point of a 4x4 mesh', mode: 'mesh', handle: 'point-1-1' },
  { title: 'Drag a point of a 32x32 mesh', mode: 'mesh', size: 32, handle: 'point-15-15' },
  { title: 'Drag one of five pins', mode: 'puppet', handle: 'pin-2' },
];

/** Drags a control point of a 12 MP photo, then has Canvas 2D paint the resulting grid. */
export async function measureWarp(tab, { mode, size, handle }) {
  const { page } = tab;
  await page.evaluate(
    async ([path, box, warpMode, count]) => {
      const { editor } = window;
      window.photos = await import(path);
      window.photo = await window.photos.makePhoto(0);
      const [id] = await editor.insertFiles([window.photo]);
      editor.updateElements([{ id, ...box }]);
      editor.actions.run('warp');
      editor.actions.run(`warp-${warpMode}`);
      if (count) editor.setWarpDivisions({ columns: count, rows: count });
    },
    ['/bench/photos.js', PHOTO, mode, size],
  );
  for (const [u, v] of mode === 'puppet' ? PINS : [])
    await page.mouse.click(PHOTO.x + u * PHOTO.width, PHOTO.y + v * PHOTO.height);

  const locate = () =>
    page.evaluate((name) => window.editor.getHandles().find((each) => each.name === name), handle);
  const from = await locate();
  const path = line(from, { x: from.x + 150, y: from.y + 60 });
  await tab.harness('settle');
  await press(tab, from);
  let busy;
  const figures = await measureGesture(
    { tab },
    {
      async perform() {
        const before = await mainThreadTime(tab);
        await dragAlong(tab, path);
        busy = (await mainThreadTime(tab)) - before;
      },
      finish: () => release(tab, path(1)),
    },
  );
  check(Math.abs((await locate()).x - path(1).x) < 1, 'the point did not follow the pointer');

  const canvasTimes = await page.evaluate(
    ([{ x, y }, frameCount]) => {
      const { grid } = window.editor.selection.only.drawing[0];
      return window.photos.timeCanvasWarp(window.photo, grid, { x, y, scale: 1 }, frameCount);
    },
    [PHOTO, CANVAS_FRAME_COUNT],
  );
  return { ...figures, mainThread: busy / figures.frameCount, canvas: summarize(canvasTimes) };
}
