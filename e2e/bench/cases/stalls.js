import { hover, press, release } from '../gestures.js';
import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { STAGE_CENTER, fitZoom } from '../views.js';
import { startFrom } from './editing.js';

/**
 * Times one input, from its event until the frame that shows its effect has been handed over. It also
 * notes when the picture was sharp, when all was saved, and the longest task in between.
 */
async function timeInput({ tab }, type, send) {
  await tab.harness('settle');
  const timing = await tab.page.evaluateHandle((type) => {
    const measure = async ({ timeStamp }) => {
      const since = () => performance.now() - timeStamp;
      const sharp = window.editor.whenSharp().then(since);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const milliseconds = since();
      const untilSharp = await sharp;
      const tasks = [0];
      const observer = new PerformanceObserver((list) => {
        for (const { startTime, duration } of list.getEntries())
          if (startTime > timeStamp + untilSharp) tasks.push(duration);
      });
      observer.observe({ type: 'longtask' });
      await window.editor.stored.flush();
      const saved = since();
      await new Promise(requestAnimationFrame);
      observer.disconnect();
      return { milliseconds, untilSharp, saved, longestTask: Math.max(...tasks) };
    };
    return {
      done: new Promise((resolve) =>
        addEventListener(type, (event) => resolve(measure(event)), { once: true, capture: true }),
      ),
    };
  }, type);
  await send();
  return timing.evaluate(({ done }) => done);
}

const withSaving = ({ saved, longestTask, ...figures }) => ({
  ...figures,
  note: `saved at ${Math.round(saved).toLocaleString('en')}${longestTask > 0 ? `, with a task of ${Math.round(longestTask)}` : ''}`,
});

const stall = (name, title, run) => ({
  name,
  title,
  compareBy: 'milliseconds',
  sizes: [100_000, 1_000_000],
  appliesTo: (product, board) => product === WARPBOARD && board === 'mixed',
  async run(trial) {
    await startFrom(trial, fitZoom(trial.board));
    return run(trial);
  },
});

/** The modifier goes down first, so that the timed event is the one that acts. */
async function timeKey(trial, key, modifier = 'Control') {
  const { keyboard } = trial.tab.page;
  if (modifier) await keyboard.down(modifier);
  const figures = await timeInput(trial, 'keydown', () => keyboard.press(key));
  if (modifier) await keyboard.up(modifier);
  return figures;
}

const selectAll = ({ tab }) => tab.page.keyboard.press('Control+a');
const undo = ({ tab }) => tab.page.keyboard.press('Control+z');
const probeOf = ({ tab, board }) =>
  tab.page.evaluate(
    (index) =>
      JSON.stringify([window.editor.store.size, window.editor.store.get(window.adapter.idOf(index))]),
    board.probeIndex,
  );

/** An edit of everything, which is then taken back. */
const edit = (name, title, time) =>
  stall(name, title, async (trial) => {
    const before = await probeOf(trial);
    await selectAll(trial);
    const figures = await time(trial);
    check((await probeOf(trial)) !== before, 'nothing changed');
    await undo(trial);
    check((await probeOf(trial)) === before, 'the edit was not undone');
    return withSaving(figures);
  });

const AWAY = { x: STAGE_CENTER.x + 40, y: STAGE_CENTER.y + 20 };
const dragAway = ({ tab }) =>
  tab.devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...AWAY, button: 'left', buttons: 1 });

export const STALLS = [
  stall('select-all', 'Select everything', async (trial) => {
    const figures = await timeKey(trial, 'a');
    // The pen's case has added a stroke to the board.
    const count = await trial.tab.adapter('countElements');
    check((await trial.tab.adapter('countSelected')) === count, 'not everything was selected');
    return figures;
  }),
  stall('drag-start', 'Start to drag everything', async (trial) => {
    await selectAll(trial);
    await press(trial.tab, STAGE_CENTER);
    const { milliseconds } = await timeInput(trial, 'pointermove', () => dragAway(trial));
    check(await trial.tab.page.evaluate(() => !!window.editor.preview.draft), 'no drag began');
    await trial.tab.page.keyboard.press('Escape');
    await release(trial.tab, AWAY);
    return { milliseconds };
  }),
  edit('release', 'Release everything', async (trial) => {
    await press(trial.tab, STAGE_CENTER);
    await dragAway(trial);
    return timeInput(trial, 'pointerup', () => release(trial.tab, AWAY));
  }),
  stall('undo', 'Undo a move of everything', async (trial) => {
    const before = await probeOf(trial);
    await selectAll(trial);
    await trial.tab.page.keyboard.press('Shift+ArrowRight');
    const figures = await timeKey(trial, 'z');
    check((await probeOf(trial)) === before, 'the move was not undone');
    return withSaving(figures);
  }),
  edit('delete', 'Delete everything', (trial) => timeKey(trial, 'Delete', null)),
  stall('undo-delete', 'Undo deleting everything', async (trial) => {
    const count = await trial.tab.adapter('countElements');
    await selectAll(trial);
    await trial.tab.page.keyboard.press('Delete');
    const figures = await timeKey(trial, 'z');
    check((await trial.tab.adapter('countElements')) === count, 'the elements did not come back');
    return withSaving(figures);
  }),
  edit('duplicate', 'Duplicate everything', (trial) => timeKey(trial, 'd')),
  edit('restyle', 'Restyle everything', async (trial) => {
    const { page } = trial.tab;
    const box = await page
      .getByRole('group', { name: 'Stroke', exact: true })
      .getByRole('button', { name: 'Teal' })
      .boundingBox();
    const figures = await timeInput(trial, 'pointerup', () => page.mouse.click(box.x + 10, box.y + 10));
    await hover(trial.tab, STAGE_CENTER);
    return figures;
  }),
  edit('group', 'Group everything', (trial) => timeKey(trial, 'g')),
];
