import { Editor } from '@warpboard/editor';
import { defaultElements } from '@warpboard/elements';
import { defaultPlugins } from '@warpboard/plugins';
import { loadFonts } from './fonts';

/** An editor for the browser, with every built-in element and plugin. */
export async function createEditor(): Promise<Editor> {
  const { measureText, fontsPlugin } = await loadFonts();
  return new Editor({
    elements: defaultElements,
    plugins: [...defaultPlugins, fontsPlugin],
    clock: { now: () => performance.now(), requestFrame: (callback) => void requestAnimationFrame(callback) },
    measureText,
  });
}
