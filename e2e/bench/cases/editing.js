import { arc, line } from '../gestures.js';
import { check, measureDrag } from '../measure.js';
import { STAGE, STAGE_CENTER, centeredView, fitZoom } from '../views.js';

const DRAG_OFFSET = { x: 180, y: 60 };
const ROTATION = -Math.PI / 6;
const MARQUEE_MARGIN = 12;

// A product may drop the first few pixels of a drag, and a marquee may take or leave what it only touches.
const TOLERANCE = 0.25;

export const dragOne = {
  name: 'drag-one',
  title: 'Drag one',
  compareBy: 'median',
  closeUp: true,
  async run(trial) {
    await startFrom(trial, 1);
    const figures = await measureMove(trial, [trial.board.probeIndex]);
    const selected = await trial.tab.adapter('countSelected');
    check(selected === 1, `${selected} elements were dragged`);
    return figures;
  },
};

export const drawWithPen = {
  name: 'pen',
  title: 'Draw with the pen',
  compareBy: 'median',
  closeUp: true,
  appliesTo: (product) => product.keys.pen !== undefined,
  async run(trial) {
    const { tab } = trial;
    await startFrom(trial, 1);
    const countBefore = await tab.adapter('countElements');
    await tab.page.keyboard.press(tab.product.keys.pen);
    const figures = await measureDrag(trial, (progress) => ({
      x: STAGE.x + STAGE.width * progress,
      y: STAGE_CENTER.y + (STAGE.height / 3) * Math.sin(progress * 5 * Math.PI),
    }));
    await tab.page.keyboard.press(tab.product.keys.select);
    check((await tab.adapter('countElements')) === countBefore + 1, 'no stroke was added');
    return figures;
  },
};

export const marquee = {
  name: 'marquee',
  title: 'Marquee over half',
  compareBy: 'median',
  async run(trial) {
    const { tab, board } = trial;
    const figures = await marqueeOverHalf(trial);
    const selected = await tab.adapter('countSelected');
    check(isClose(selected, board.count / 2), `${selected} of ${board.count} elements were selected`);
    return figures;
  },
};

export const dragAll = {
  name: 'drag-all',
  title: 'Drag everything',
  compareBy: 'median',
  spoilsBoard: true,
  async run(trial) {
    await selectEverything(trial);
    return measureMove(trial, sampleIndexes(trial.board));
  },
};

export const rotateAll = {
  name: 'rotate-all',
  title: 'Rotate everything',
  compareBy: 'median',
  spoilsBoard: true,
  async run(trial) {
    const { tab, board } = trial;
    await selectEverything(trial);
    const path = arc(await tab.adapter('getRotateHandle'), STAGE_CENTER, ROTATION);
    return measurePoseChange(trial, path, sampleIndexes(board), (before, after) => {
      const difference = after.rotation - before.rotation;
      const turned = Math.atan2(Math.sin(difference), Math.cos(difference));
      check(
        isClose(turned, ROTATION),
        `an element turned by ${turned.toFixed(2)} of ${ROTATION.toFixed(2)} rad`,
      );
    });
  },
};

const isClose = (actual, expected) => Math.abs(actual / expected - 1) <= TOLERANCE;
const sampleIndexes = (board) => [0, board.probeIndex, board.count - 1];

export async function startFrom({ tab, board }, zoom) {
  await tab.adapter('clearSelection');
  await tab.adapter('setCamera', centeredView(board, zoom));
  await tab.harness('settle');
}

export function selectAll(tab) {
  const shortcut = tab.product.keys.selectAll;
  return shortcut ? tab.page.keyboard.press(shortcut) : tab.adapter('selectAll');
}

async function selectEverything(trial) {
  const { tab, board } = trial;

  await startFrom(trial, fitZoom(board));
  await selectAll(tab);
  await tab.harness('settle');
  const selected = await tab.adapter('countSelected');
  check(selected >= board.count, `${selected} of ${board.count} elements were selected`);
}

/** Grabs the probe and drags it, along with whatever else is selected. */
export async function measureMove(trial, watchedIndexes) {
  const { tab, board } = trial;
  const { x, y, zoom } = await tab.adapter('getCamera');
  const probe = await tab.adapter('getPose', board.probeIndex);
  const from = { x: probe.x * zoom + x, y: probe.y * zoom + y };
  const path = line(from, { x: from.x + DRAG_OFFSET.x, y: from.y + DRAG_OFFSET.y });
  return measurePoseChange(trial, path, watchedIndexes, (before, after) => {
    const moved = (after.x - before.x) * zoom;
    check(isClose(moved, DRAG_OFFSET.x), `an element moved ${Math.round(moved)} of ${DRAG_OFFSET.x} px`);
  });
}

async function measurePoseChange(trial, path, watchedIndexes, checkChange) {
  const getPoses = () => Promise.all(watchedIndexes.map((index) => trial.tab.adapter('getPose', index)));
  const before = await getPoses();
  const figures = await measureDrag(trial, path);
  const after = await getPoses();
  before.forEach((pose, index) => checkChange(pose, after[index]));
  return figures;
}

export async function marqueeOverHalf(trial) {
  await startFrom(trial, fitZoom(trial.board));
  const from = { x: STAGE.x - MARQUEE_MARGIN, y: STAGE.y - MARQUEE_MARGIN };
  const to = { x: STAGE_CENTER.x, y: STAGE.y + STAGE.height + MARQUEE_MARGIN };
  return measureDrag(trial, line(from, to), 'overlay');
}
