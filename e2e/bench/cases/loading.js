import { check } from '../measure.js';
import { browserMegabytes, heapMegabytes } from '../memory.js';
import { countChangedPixels, quarters, takePicture } from '../pictures.js';
import { STAGE, centeredView, fitZoom } from '../views.js';

const MIN_INKED_SHARE = 0.02;

/** Fills an empty tab, with everything in view or at 100%. Returns the board's description and load time. */
export async function loadBoard(tab, { kind, size, seed, closeUp }) {
  const board = await tab.harness('prepareBoard', kind, size, seed);
  await tab.adapter('setCamera', centeredView(board, closeUp ? 1 : fitZoom(board)));
  await tab.harness('settle');
  const blank = await takePicture(tab);

  const loadTime = await tab.harness('loadBoard');
  const picture = await takePicture(tab);

  const count = await tab.adapter('countElements');
  check(count === board.count, `${count} of ${board.count} elements were loaded`);
  const areas = quarters(STAGE);
  const minInk = areas[0].width * areas[0].height * MIN_INKED_SHARE;
  const isPainted = countChangedPixels(blank, picture, areas).every((ink) => ink >= minInk);
  check(isPainted, 'part of the board was not painted');
  await tab.harness('settle');
  return { ...board, loadTime, picture };
}

export const load = {
  name: 'load',
  title: 'Load until painted',
  compareBy: 'milliseconds',
  async run({ board, saveShot }) {
    saveShot?.('after', board.picture);
    return { milliseconds: board.loadTime };
  },
};

export const heap = {
  name: 'heap',
  title: 'JS heap',
  compareBy: 'megabytes',
  run: async ({ tab }) => ({ megabytes: await heapMegabytes(tab) }),
};

export const memory = {
  name: 'memory',
  title: 'Whole browser memory',
  compareBy: 'megabytes',
  run: async ({ tab }) => ({ megabytes: await browserMegabytes(tab) }),
};
