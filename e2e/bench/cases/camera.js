import { STEP_COUNT, hover, pinch, pinchUntil, scroll } from '../gestures.js';
import { check, measureGesture } from '../measure.js';
import { STAGE_CENTER, centeredView, fitZoom } from '../views.js';

const ZOOM_FACTOR_PER_STEP = 1.09;

// Zooming out about another point than zooming in makes the round trip end on a different picture.
const OFF_CENTER = { x: STAGE_CENTER.x + 20, y: STAGE_CENTER.y + 10 };

export const panAll = {
  name: 'pan-all',
  title: 'Pan, everything in view',
  compareBy: 'median',
  run: (trial) => measurePan(trial, fitZoom(trial.board), { x: 6, y: 2 }),
};

export const panClose = {
  name: 'pan-100',
  title: 'Pan at 100%',
  compareBy: 'median',
  closeUp: true,
  run: (trial) => measurePan(trial, 1, { x: 40, y: 20 }),
};

export const zoom = {
  name: 'zoom',
  title: 'Zoom, fit to 100% and back',
  compareBy: 'p95',
  async run(trial) {
    const { tab, board } = trial;
    const farZoom = Math.max(fitZoom(board), tab.product.minWheelZoom ?? 0);
    const amount = await calibratePinch(trial);
    await tab.adapter('setCamera', centeredView(board, farZoom));
    const figures = await measureGesture(trial, {
      async perform() {
        await pinchUntil(tab, amount, 1, STAGE_CENTER);
        await pinchUntil(tab, -amount, farZoom, OFF_CENTER);
      },
    });
    return farZoom > fitZoom(board) ? { ...figures, note: `only out to ${farZoom * 100}%` } : figures;
  },
};

/** A full pan passes over the centre of the board halfway. */
async function measurePan(trial, zoomLevel, delta) {
  const { tab, board } = trial;
  const start = centeredView(board, zoomLevel, {
    x: (delta.x * STEP_COUNT) / 2,
    y: (delta.y * STEP_COUNT) / 2,
  });
  await tab.adapter('setCamera', start);
  await hover(tab, STAGE_CENTER);

  let stepCount = 0;
  const figures = await measureGesture(trial, {
    perform: async () => (stepCount = await scroll(tab, delta)),
  });

  const end = await tab.adapter('getCamera');
  const [moved, asked] = [start.x - end.x, delta.x * stepCount];
  check(moved >= asked / 2, `the camera moved ${Math.round(moved)} of ${asked} px`);
  check(Math.abs(end.zoom / start.zoom - 1) < 0.01, 'the zoom changed during the pan');
  return figures;
}

/** Products zoom by different amounts for one wheel delta. Finds the delta that makes their steps alike. */
async function calibratePinch({ tab, board }) {
  const [trialZoom, trialAmount] = [0.4, 3];
  await tab.adapter('setCamera', centeredView(board, trialZoom));
  await hover(tab, STAGE_CENTER);
  await tab.harness('settle');
  await pinch(tab, trialAmount, STAGE_CENTER);
  await tab.harness('settle');
  const factor = (await tab.adapter('getCamera')).zoom / trialZoom;
  check(factor > 1.001, 'Ctrl and the wheel did not zoom in');
  return (trialAmount * Math.log(ZOOM_FACTOR_PER_STEP)) / Math.log(factor);
}
