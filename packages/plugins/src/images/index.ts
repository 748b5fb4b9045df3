import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import type { ImageProps } from '@warpboard/elements';
import { ImageCache } from '@warpboard/renderer';
import { arrange } from './arrange';
import { Decoder } from './decoder';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /**
     * Puts pictures on the board and selects them, about a world point or the middle of the view.
     * A file that cannot be read is named in a notice, and the others still go in.
     */
    insertFiles(files: readonly File[], options?: { readonly at?: Point }): Promise<Id[]>;
    /** The decoded pictures that painters draw from. */
    readonly images: ImageCache;
  }
}

export const imagesPlugin: Plugin = (editor) => {
  const { assets, viewport, frames } = editor;
  const decoder = new Decoder();
  const images = new ImageCache(async (asset, tiles) => {
    const blob = await assets.get(asset);
    if (!blob) throw new Error('Its file is missing.');
    return (await decoder.decode(blob, tiles)).bitmaps;
  });
  let inserting = 0;
  frames.track(() => images.isBusy || inserting > 0);

  const read = async (file: File): Promise<Pick<ImageProps, 'asset' | 'pixels'> | undefined> => {
    try {
      const { width, height } = await decoder.decode(file, []);
      return { asset: await assets.add(file), pixels: { width, height } };
    } catch {
      editor.notices.emit({
        kind: 'error',
        text: `“${file.name}” is not a picture that this browser can read.`,
      });
      return undefined;
    }
  };

  editor.provide({
    images,
    async insertFiles(files, { at = viewport.getLocalPoint(viewport.centre) } = {}) {
      const view = viewport.visibleRect;
      const pictures = [];
      inserting++;
      for (const file of files) pictures.push(await read(file));
      inserting--;
      const readable = pictures.filter((picture) => picture !== undefined);
      if (readable.length === 0) return [];
      const boxes = arrange(
        readable.map(({ pixels }) => pixels),
        at,
        view,
      );
      const ids = editor.createElements(readable.map((props, i) => ({ type: 'image', ...boxes[i]!, props })));
      editor.setTool('select');
      editor.select(ids);
      return ids;
    },
  });

  editor.actions.add({
    id: 'insert-image',
    label: 'Image',
    keys: ['i'],
    run() {
      const picker = Object.assign(document.createElement('input'), {
        type: 'file',
        accept: 'image/*',
        multiple: true,
      });
      picker.addEventListener('change', () => void editor.insertFiles([...picker.files!]));
      picker.click();
    },
  });

  return () => {
    images.destroy();
    decoder.destroy();
  };
};
