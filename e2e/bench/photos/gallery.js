import { hover, pinchUntil, scroll } from '../gestures.js';
import { check, measureGesture } from '../measure.js';
import { STAGE_CENTER } from '../views.js';
import { installGauges } from './gauges.js';

export const PHOTO_COUNT = 200;
const PINCH = 8.6;

/** Fills a board with different 12 MP photos, opens it again, and looks round it down to single pixels. */
export async function measureGallery(tab, origin) {
  const { page } = tab;
  const insertTime = await page.evaluate(
    async ([path, count]) => {
      const { makePhoto } = await import(path);
      const files = [];
      for (let index = 0; index < count; index++) files.push(await makePhoto(index));
      const start = performance.now();
      await window.editor.insertFiles(files);
      window.editor.clearSelection();
      await window.editor.whenIdle();
      return performance.now() - start;
    },
    ['/bench/photos.js', PHOTO_COUNT],
  );

  await page.addInitScript(installGauges);
  await tab.open(origin);
  const openTime = await page.evaluate(() => window.editor.whenIdle().then(() => performance.now()));
  check((await tab.adapter('countElements')) === PHOTO_COUNT, 'not every photo came back');
  const takeLongestTask = () =>
    page.evaluate(() => [window.gauges.longestTask, (window.gauges.longestTask = 0)][0]);
  const longestWhileOpening = await takeLongestTask();

  const fullSize = await page.evaluate(() => {
    const { width, props } = window.editor.getElement(window.editor.getAllElementIds()[0]);
    return props.pixels.width / width;
  });
  const measure = (perform) => measureGesture({ tab }, { perform });
  await hover(tab, STAGE_CENTER);
  const gestures = { 'Pan, everything in view': await measure(() => scroll(tab, { x: 2, y: 1 })) };
  gestures['Zoom in until a photo fills the window'] = await measure(() =>
    pinchUntil(tab, PINCH, fullSize / 4, STAGE_CENTER),
  );
  gestures['Pan across photos'] = await measure(() => scroll(tab, { x: -60, y: 0 }));
  gestures['Zoom in to full size'] = await measure(() => pinchUntil(tab, PINCH, fullSize, STAGE_CENTER));
  // Rests on enough photos at full size to overflow the budget.
  for (let stop = 0; stop < 14; stop++) {
    await page.evaluate(
      ([index, zoom]) => {
        const { editor } = window;
        editor.zoomToElement(editor.getAllElementIds()[index], { duration: 0 });
        editor.viewport.setZoom(zoom * 0.6);
        return editor.whenIdle();
      },
      [stop, fullSize],
    );
  }
  gestures['Zoom out to everything'] = await measure(() => pinchUntil(tab, -PINCH, 1, STAGE_CENTER));

  const peakTextureMegabytes = (await page.evaluate(() => window.gauges.peakTextureBytes)) / 2 ** 20;
  return {
    insertTime,
    openTime,
    longestWhileOpening,
    longestAfterwards: await takeLongestTask(),
    peakTextureMegabytes,
    gestures,
  };
}
