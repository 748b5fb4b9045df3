import { check } from '../measure.js';
import { WARPBOARD } from '../products.js';
import { Tab } from '../tab.js';
import { formatFrames, formatNumber, formatResult, formatRows } from '../table.js';
import { measureGallery, PHOTO_COUNT } from './gallery.js';
import { measureWarp, WARPS } from './warping.js';

/** Warping and boards of photos, which no peer can be compared on. */
export async function measurePhotos() {
  const server = await WARPBOARD.serve();
  const inNewTab = async (measure) => {
    const tab = await Tab.launch(WARPBOARD);
    try {
      await tab.open(server.origin);
      const figures = await measure(tab);
      const problem = tab.takeProblem();
      check(!problem, problem);
      return figures;
    } finally {
      await tab.close();
    }
  };
  try {
    const warps = [];
    for (const warp of WARPS) {
      console.error(warp.title);
      warps.push({ title: warp.title, ...(await inNewTab((tab) => measureWarp(tab, warp))) });
    }
    console.error(`A board of ${PHOTO_COUNT} photos`);
    return { warps, gallery: await inNewTab((tab) => measureGallery(tab, server.origin)) };
  } finally {
    await server.close();
  }
}

export function formatPhotos({ warps, gallery }, floor) {
  const frames = (figures) => formatResult({ status: 'ok', ...figures }, floor);
  const time = (milliseconds) => `${formatNumber(milliseconds)} ms`;
  // The browser reports no task shorter than this.
  const task = (milliseconds) => (milliseconds === 0 ? 'under 50 ms' : time(milliseconds));
  return [
    '### Warping a 12 MP photo',
    formatRows(
      ['Case', 'Warpboard', 'Main thread per frame', 'Canvas 2D, triangle by triangle', 'Ratio'],
      warps.map((warp) => [
        warp.title,
        frames(warp),
        time(warp.mainThread),
        formatFrames(warp.canvas),
        `${formatNumber(warp.canvas.median / warp.median)}x`,
      ]),
    ),
    `### ${PHOTO_COUNT} photos of 12 MP`,
    formatRows(
      ['Case', 'Warpboard', 'Sharp after'],
      [
        ['Insert all, until saved', time(gallery.insertTime), ''],
        ['Open, until painted', time(gallery.openTime), ''],
        ...Object.entries(gallery.gestures).map(([title, figures]) => [
          title,
          frames(figures),
          time(figures.untilSharp),
        ]),
        ['Most texture memory', `${formatNumber(gallery.peakTextureMegabytes)} MB`, ''],
        ['Longest task while opening', task(gallery.longestWhileOpening), ''],
        ['Longest task afterwards', task(gallery.longestAfterwards), ''],
      ],
    ),
  ].join('\n\n');
}
