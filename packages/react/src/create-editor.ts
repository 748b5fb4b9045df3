import { Editor } from '@warpboard/editor';
import { defaultElements, FONT_FAMILY } from '@warpboard/elements';
import { defaultPlugins } from '@warpboard/plugins';
import { createTextMeasurer } from '@warpboard/renderer';

/** An editor for the browser, with every built-in element and plugin. */
export async function createEditor(): Promise<Editor> {
  // Text measured before its font arrives would be stored at the wrong size.
  await document.fonts.load(`1em ${FONT_FAMILY}`).catch(() => undefined);
  return new Editor({
    elements: defaultElements,
    plugins: [...defaultPlugins, redrawTextAsFontsLoad],
    clock: { now: () => performance.now(), requestFrame: (callback) => void requestAnimationFrame(callback) },
    measureText: createTextMeasurer(document.createElement('canvas').getContext('2d')!),
  });
}

/** Each script's part of the font is fetched when first used. */
function redrawTextAsFontsLoad({ scene, frames }: Editor): () => void {
  const redraw = (): void => scene.redraw((drawing) => drawing.some(({ kind }) => kind === 'text'));
  document.fonts.addEventListener('loadingdone', redraw);
  frames.track(() => document.fonts.status === 'loading');
  return () => document.fonts.removeEventListener('loadingdone', redraw);
}
