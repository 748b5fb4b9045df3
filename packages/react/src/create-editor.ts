import { Editor, type ElementType, type Plugin } from '@warpboard/editor';
import { defaultElements } from '@warpboard/elements';
import { defaultPlugins } from '@warpboard/plugins';
import { loadFonts } from './fonts';
import type { Panels } from './panels/replaceable';

/** What a page adds to the board. */
export interface Extensions {
  readonly elements?: readonly ElementType[];
  readonly plugins?: readonly Plugin[];
  readonly panels?: Panels;
}

/** An editor for the browser, with every built-in element and plugin. */
export async function createEditor({ elements = [], plugins = [] }: Extensions): Promise<Editor> {
  const { measureText, fontsPlugin } = await loadFonts();
  return new Editor({
    elements: [...defaultElements, ...elements],
    plugins: [...defaultPlugins, fontsPlugin, ...plugins],
    clock: { now: () => performance.now(), requestFrame: (callback) => void requestAnimationFrame(callback) },
    measureText,
  });
}
