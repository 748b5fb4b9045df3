import { STEP_COUNT, typeText } from '../gestures.js';
import { check, measureDrag, measureGesture } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { STAGE, STAGE_CENTER, fitZoom } from '../views.js';
import { measureMove, startFrom } from './editing.js';

const ARROW_COUNT = 50;
const LONG_STROKE_POINTS = 5000;
const SENTENCE = 'The quick brown fox jumps over the lazy dog, and then naps in the sun';

/** A day's work, timed for Warpboard alone. */
const task = (name, title, run, more) => ({
  name,
  title,
  compareBy: 'median',
  appliesTo: (product) => product === WARPBOARD,
  run,
  ...more,
});

/** Strokes have no words, and nothing snaps to them. */
const onShapes = (product, board) => product === WARPBOARD && board !== 'strokes';

const wave = (progress) => ({
  x: STAGE.x + STAGE.width * progress,
  y: STAGE_CENTER.y + (STAGE.height / 3) * Math.sin(progress * 5 * Math.PI),
});

/** Runs `work` and takes back whatever it did, so that the next case gets the same board. */
async function undoing({ tab }, work) {
  const figures = await work();
  await tab.page.evaluate(() => {
    window.editor.setTool('select');
    while (window.editor.history.canUndo && window.editor.store.size !== window.countBefore)
      window.editor.undo();
  });
  return figures;
}

async function begin(trial, zoom) {
  await startFrom(trial, zoom);
  return trial.tab.page.evaluate(() => (window.countBefore = window.editor.store.size));
}

const typing = task('typing', 'Type in a note', async (trial) => {
  const { tab } = trial;
  await begin(trial, 1);
  await tab.page.keyboard.press('n');
  await tab.page.mouse.click(STAGE_CENTER.x, STAGE_CENTER.y);
  const text = SENTENCE.slice(0, STEP_COUNT);
  return undoing(trial, async () => {
    const figures = await measureGesture(trial, { perform: () => typeText(tab, text), layer: 'edits' });
    const found = await tab.page.evaluate((text) => window.editor.findText(text).length, text);
    check(found === 1, 'the note does not hold what was typed');
    return figures;
  });
});

const longStroke = task('long-stroke', 'Go on with a stroke of 5,000 points', async (trial) => {
  const { tab } = trial;
  const count = await begin(trial, 1);
  await tab.page.keyboard.press('p');
  const scribble = () =>
    tab.page.evaluate(
      ([count, { x, y, width, height }]) => {
        const { input } = window.editor;
        const samples = Array.from({ length: count }, (_, i) => ({
          point: {
            x: x + (width * (count - i)) / count + 20 * Math.sin(i / 8),
            y: y + height * (0.5 + 0.4 * Math.sin(i / 90)) + 20 * Math.cos(i / 8),
          },
          pressure: 0.5,
        }));
        input.pointerMove({ ...input.pointer, ...samples.at(-1), samples });
      },
      [LONG_STROKE_POINTS, STAGE],
    );
  return undoing(trial, async () => {
    const figures = await measureDrag(trial, wave, 'board', scribble);
    check((await tab.adapter('countElements')) === count + 1, 'no stroke was added');
    return figures;
  });
});

const erasing = (name, title, zoomOf) =>
  task(name, title, async (trial) => {
    const { tab, board } = trial;
    const count = await begin(trial, zoomOf(board));
    await tab.page.keyboard.press('e');
    return undoing(trial, async () => {
      const figures = await measureDrag(trial, wave, 'overlay');
      check((await tab.adapter('countElements')) < count, 'nothing was erased');
      return figures;
    });
  });

/** Earlier cases may have left the probe under something. */
async function raiseProbe({ tab, board }) {
  await tab.page.evaluate((index) => {
    window.editor.select([window.adapter.idOf(index)]);
    window.editor.actions.run('bring-to-front');
  }, board.probeIndex);
}

const snapping = task(
  'snapping',
  'Drag one, with guides showing',
  async (trial) => {
    const { tab, board } = trial;
    await raiseProbe(trial);
    await startFrom(trial, 1);
    await tab.page.evaluate(() => {
      window.guidedFrames = 0;
      window.stopCounting = window.editor.frames.paint.listen(() => {
        if (document.querySelector('.wb-mark-guide').getAttribute('d')) window.guidedFrames++;
      });
    });
    const figures = await measureMove(trial, [board.probeIndex]);
    const guided = await tab.page.evaluate(
      () => (window.stopCounting(), window.editor.undo(), window.guidedFrames),
    );
    check(guided >= 5, `guides showed in only ${guided} frames`);
    return figures;
  },
  { appliesTo: onShapes },
);

const arrows = (name, title, route) =>
  task(
    name,
    title,
    async (trial) => {
      const { tab, board } = trial;
      await raiseProbe(trial);
      await begin(trial, 1);
      await tab.page.evaluate(
        ([index, count, route]) => {
          const { editor, adapter } = window;
          const { x, y } = adapter.getPose(index);
          const away = (id) =>
            Math.hypot(editor.getElementBounds(id).x - x, editor.getElementBounds(id).y - y);
          const around = editor.intersect({ x: x - 1500, y: y - 1500, width: 3000, height: 3000 });
          const targets = around
            .filter((id) => away(id) > 250 && editor.getElementBounds(id).width < 250)
            .sort((a, b) => away(a) - away(b));
          const start = { target: adapter.idOf(index) };
          editor.createElements(
            targets
              .slice(0, count)
              .map((target) => ({ type: 'arrow', props: { route, start, end: { target } } })),
          );
        },
        [board.probeIndex, ARROW_COUNT, route],
      );
      return undoing(trial, () => measureMove(trial, [board.probeIndex]));
    },
    { appliesTo: (product, board) => product === WARPBOARD && board === 'mixed' },
  );

const search = task(
  'search',
  'Search, from the first key to the answer',
  async (trial) => {
    const { page } = trial.tab;
    await startFrom(trial, 1);
    await page.keyboard.press('ControlOrMeta+f');
    const timing = await page.evaluateHandle(() => ({
      done: new Promise((resolve) =>
        addEventListener(
          'keydown',
          ({ timeStamp }) =>
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
          { once: true, capture: true },
        ),
      ),
    }));
    await page.keyboard.press('a');
    const milliseconds = await timing.evaluate(({ done }) => done);
    check(/^1 of \d/.test(await page.locator('.wb-find-bar output').textContent()), 'nothing was found');
    await page.keyboard.press('Escape');
    return { milliseconds };
  },
  { compareBy: 'milliseconds', appliesTo: onShapes },
);

export const TASKS = [
  typing,
  longStroke,
  erasing('erase', 'Erase at 100%', () => 1),
  erasing('erase-all', 'Erase, everything in view', fitZoom),
  snapping,
  arrows('arrows', `Drag a shape with ${ARROW_COUNT} straight arrows`, 'straight'),
  arrows('elbows', `Drag a shape with ${ARROW_COUNT} elbow arrows`, 'elbow'),
  search,
];
