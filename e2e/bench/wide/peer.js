import { PRODUCTS } from '../products.js';
import { Tab } from '../tab.js';
import { TimeLimitError, within } from '../time-limit.js';
import { centeredView, fitZoom } from '../views.js';

/** The only one that loads this many elements with all of them in view. */
export const PEER = PRODUCTS.find(({ name }) => name === 'leafer');

async function prepare(tab, { drawn, hasPhotos, ...board }) {
  const count = await tab.page.evaluate(
    async ([json, photos]) => {
      if (photos) window.photo = URL.createObjectURL(await (await import(photos)).makePhoto(0));
      return window.harness.prepareElements(JSON.parse(json));
    },
    [drawn, hasPhotos && '/bench/photos.js'],
  );
  await tab.adapter('setCamera', centeredView(board, fitZoom(board)));
  return { ...board, count, probeIndex: count - 1 };
}

/** The cases on a board that Warpboard has described. One that hangs ends the run, so those at 100% go first. */
export async function measurePeer(origin, pageOptions, described, cases, timeLimit) {
  const tab = await Tab.launch(PEER, pageOptions);
  const results = cases.map(() => ({ status: 'not run' }));
  let loadTime;
  try {
    await tab.open(origin);
    const board = await prepare(tab, described);
    loadTime = await within(timeLimit, tab.harness('loadBoard'));
    for (const benchCase of cases.toSorted((a, b) => Number(!a.closeUp) - Number(!b.closeUp))) {
      const index = cases.indexOf(benchCase);
      try {
        results[index] = { status: 'ok', ...(await within(timeLimit, benchCase.run({ tab, board }))) };
      } catch (error) {
        const isSlow = error instanceof TimeLimitError;
        results[index] = { status: isSlow ? 'too slow' : 'failed', reason: error.message.split('\n')[0] };
        if (isSlow) break;
      }
    }
  } catch (error) {
    if (!(error instanceof TimeLimitError)) throw error;
  } finally {
    await tab.close();
  }
  return { loadTime, results };
}
