import type { AssetHash, Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { Point, Size } from '@warpboard/editor-utils';
import type { ImageCache } from '@warpboard/renderer';
import { insertFiles } from './insert-files';
import { pickFiles } from './pick-files';
import { Pictures, type Picture, type PictureFile } from './pictures';
import { describeRefused, reasonOf } from './refusal';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /**
     * Puts pictures on the board and selects them, about a world point.
     * A file that cannot be read is named in a notice, and the others still go in.
     */
    insertPictures(files: readonly File[], at: Point): Promise<Id[]>;
    /** Checks a file and stores it as an asset, without putting it on the board. Rejects with a message for the user. */
    readPicture(file: PictureFile): Promise<Picture>;
    /** The whole upright picture, never enlarged and at most `maxSide` a side. The caller closes it. */
    getPictureBitmap(asset: AssetHash, pixels: Size, maxSide: number): Promise<ImageBitmap>;
    /** The decoded pictures that painters draw from. */
    readonly images: ImageCache;
  }
}

export const imagesPlugin: Plugin = (editor) => {
  const { assets } = editor;
  const pictures = new Pictures(assets);
  editor.frames.track(() => pictures.isBusy);
  editor.frames.trackPicture(() => pictures.cache.isBusy);
  assets.added.listen(({ hash }) => pictures.cache.retry(hash));
  // An edit changes what is in view as much as the camera does.
  editor.store.committed.listen(() => pictures.cache.releaseAll());
  if ('Worker' in globalThis) assets.copyAndHash = (file) => pictures.decoder.run('hash', { file });

  editor.provide({
    images: pictures.cache,
    insertPictures: (files, at) => insertFiles(editor, pictures, files, at),
    readPicture: (file) =>
      pictures.read(file).catch((cause: unknown) => {
        throw new Error(describeRefused([{ name: file.name, reason: reasonOf(cause) }]), { cause });
      }),
    getPictureBitmap: (asset, pixels, maxSide) => pictures.bitmapOf(asset, pixels, maxSide),
  });

  editor.actions.add('Tools', {
    id: 'insert-image',
    label: 'Image',
    keys: ['i'],
    run: () => void pickFiles({ multiple: true }).then((files) => editor.insertFiles(files)),
  });

  return () => pictures.destroy();
};
