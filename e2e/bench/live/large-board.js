import { fileURLToPath } from 'node:url';
import { panAll, panClose } from '../cases/camera.js';
import { dragOne, drawWithPen } from '../cases/editing.js';
import { loadBoard } from '../cases/loading.js';
import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { Tab } from '../tab.js';

export const SIZE = 100_000;
const CASES = [panAll, panClose, dragOne, drawWithPen];

/** The server has only the app, so the benchmark's own scripts are handed to the page. */
async function open(tab, origin) {
  await tab.page.route('**/bench/*.js', (route) =>
    route.fulfill({
      path: fileURLToPath(new URL(`../page/${route.request().url().split('/').at(-1)}`, import.meta.url)),
    }),
  );
  await tab.open(origin);
  await tab.page.unrouteAll();
}

/** Milliseconds from the navigation until all is painted, and until it is also sharp and stored. */
async function timeOpening({ page }, url, count) {
  await page.goto('about:blank');
  await page.goto(url);
  return page.evaluate(async (wanted) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    while (window.editor?.store.size !== wanted || window.editor.stats.frames === 0) await nextFrame();
    await nextFrame();
    await nextFrame();
    const painted = performance.now();
    await window.editor.whenIdle();
    return { painted, idle: performance.now() };
  }, count);
}

async function runCases(tab, board) {
  const results = {};
  for (const { title, run } of CASES) results[title] = await run({ tab, board });
  // The drag and the stroke, so that the next round finds the same board.
  await tab.page.evaluate(() => [window.editor.undo(), window.editor.undo()]);
  return results;
}

/** Opens a large board from the browser's storage, then shares it, joins it, and works on it while the guest watches. */
export async function measureLargeBoard(origin, seed) {
  const [owner, guest] = [await Tab.launch(WARPBOARD), await Tab.launch(WARPBOARD)];
  try {
    await open(owner, origin);
    const board = await loadBoard(owner, { kind: 'mixed', size: SIZE, seed });
    const second = await owner.page.context().newPage();
    const opening = await timeOpening({ page: second }, owner.page.url(), board.count);
    await second.close();
    const local = await runCases(owner, board);

    const { editUrl, sharing } = await owner.page.evaluate(async () => {
      const start = performance.now();
      return { ...(await window.editor.share()), sharing: performance.now() - start };
    });
    // Like the owner's, the guest's browser has the app already.
    await open(guest, origin);
    const joining = await timeOpening(guest, editUrl, await owner.adapter('countElements'));
    // The two browsers have one processor between them, so the guest looks at empty ground.
    await guest.page.evaluate(() => window.editor.viewport.setCamera({ x: 1e7, y: 1e7, zoom: 1 }));
    const shared = await runCases(owner, board);

    const count = await owner.adapter('countElements');
    await guest.page.waitForFunction((wanted) => window.editor.store.size === wanted, count, {
      timeout: 30_000,
    });
    const problem = owner.takeProblem() ?? guest.takeProblem();
    check(!problem, problem);
    return { opening, sharing, joining, local, shared };
  } finally {
    await Promise.all([owner.close(), guest.close()]);
  }
}
