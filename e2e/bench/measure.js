import { setTimeout as delay } from 'node:timers/promises';
import { dragAlong, press, release } from './gestures.js';
import { countChangedPixels, takePicture } from './pictures.js';
import { summarize } from './statistics.js';
import { STAGE } from './views.js';

const MIN_FRAME_COUNT = 3;
const MIN_CHANGED_PIXELS = 200;
const MID_GESTURE_MS = 600;

export function check(condition, problem) {
  if (!condition) throw new Error(problem);
}

/**
 * Times the repaints of `layer` while `perform` runs. `finish` ends the gesture, and counts only towards
 * the time until sharp. Throws unless the product repainted along the way and the picture changed.
 */
export async function measureGesture({ tab, saveShot }, { perform, finish, layer = 'board' }) {
  await tab.harness('settle');
  const before = await takePicture(tab);

  await tab.harness('startRecording', layer);
  const shootMidway = () =>
    delay(MID_GESTURE_MS).then(async () => saveShot('during', await takePicture(tab)));
  const [frameTimes] = await Promise.all([record(tab, perform), saveShot && shootMidway()]);
  await finish?.();
  const untilSharp = await tab.harness('timeUntilSharp');

  await tab.harness('settle');
  const after = await takePicture(tab);
  saveShot?.('after', after);
  check(frameTimes.length >= MIN_FRAME_COUNT, 'too few repaints during the gesture');
  check(countChangedPixels(before, after, [STAGE])[0] >= MIN_CHANGED_PIXELS, 'the picture did not change');
  return { ...summarize(frameTimes), untilSharp };
}

/** Presses at the start of `path`, times the drag along it, and releases. `prepare` comes after the press. */
export async function measureDrag(trial, path, layer, prepare) {
  const { tab } = trial;
  await tab.harness('settle');
  await press(tab, path(0));
  await prepare?.();
  return measureGesture(trial, {
    perform: () => dragAlong(tab, path),
    finish: () => release(tab, path(1)),
    layer,
  });
}

async function record(tab, perform) {
  await perform();
  // The last input is painted in the next frame, and that frame's length is known in the one after.
  await tab.nextFrame();
  await tab.nextFrame();
  return tab.harness('stopRecording');
}
