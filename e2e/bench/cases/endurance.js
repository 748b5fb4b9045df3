import { setTimeout as delay } from 'node:timers/promises';
import { browserMegabytes, heapMegabytes } from '../memory.js';
import { WARPBOARD } from '../products.js';
import { startFrom } from './editing.js';

const GESTURES = 1000;
const WARM_UP = 100;
const IDLE_MS = 2000;

/** Runs in the page, through the editor's own input: pans, zooms, marquees, drags, shapes and strokes, each edit undone. */
async function gesture(count) {
  const { editor } = window;
  const pointer = (event, x, y) =>
    editor.input[event]({ id: 1, device: 'mouse', button: 0, pressure: 0.5, point: { x, y } });
  for (let i = 0; i < count; i++) {
    const [x, y] = [300 + ((i * 137) % 600), 150 + ((i * 89) % 450)];
    const tool = ['hand', 'select', 'select', 'rectangle', 'pen', 'eraser', 'lasso'][i % 7];
    let edits = 0;
    const stopCounting = editor.store.committed.listen(() => edits++);
    editor.setTool(tool);
    pointer('pointerDown', x, y);
    pointer('pointerMove', x + 90 * Math.sin(i), y + 90 * Math.cos(i));
    await new Promise(requestAnimationFrame);
    pointer('pointerUp', x, y);
    stopCounting();
    if (edits > 0) editor.undo();
    if (i % 10 === 0) editor.viewport.setZoom([1, 0.3, 0.05, 0.6][(i / 10) % 4]);
  }
  editor.setTool('select');
  await editor.whenIdle();
}

const forLargeBoards = {
  appliesTo: (product, board) => product === WARPBOARD && board === 'mixed',
  sizes: [100_000],
};

export const churn = {
  ...forLargeBoards,
  name: 'churn',
  title: `Growth of the heap over ${GESTURES.toLocaleString('en')} gestures`,
  compareBy: 'megabytes',
  timeLimit: 120,
  async run(trial) {
    const { tab } = trial;
    const read = async () => [await heapMegabytes(tab), await browserMegabytes(tab)];
    await startFrom(trial, 1);
    await tab.page.evaluate(gesture, WARM_UP);
    const before = await read();
    await tab.page.evaluate(gesture, GESTURES);
    const after = await read();
    return { megabytes: after[0] - before[0], note: `whole browser ${Math.round(after[1] - before[1])} MB` };
  },
};

export const idle = {
  ...forLargeBoards,
  name: 'idle',
  title: `Script run in ${IDLE_MS / 1000} idle seconds`,
  compareBy: 'milliseconds',
  async run({ tab }) {
    const read = async () =>
      (await tab.devtools.send('Performance.getMetrics')).metrics.find(
        ({ name }) => name === 'ScriptDuration',
      ).value;
    await tab.devtools.send('Performance.enable');
    await tab.harness('settle');
    // The minimap and the thumbnail follow an edit after a pause.
    await delay(IDLE_MS);
    const before = await read();
    await delay(IDLE_MS);
    return { milliseconds: 1000 * ((await read()) - before) };
  },
};
