import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { PictureProps } from '@warpboard/elements';
import { pickFiles } from '../images/pick-files';
import { carryStickers, wearsStickers } from '../stickers/carry';
import { findFaces } from '../stickers/find-faces';
import { withPicture } from './replace';
import { isImage, isPicture } from './selected-picture';

export type PictureState = Pick<PictureProps, 'blend' | 'alt'> & { readonly id: Id };

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** The blend and alt text of the one selected image or sticker. */
    getPictureState(): PictureState | undefined;
    /** Puts another picture in an image. Stickers on its faces move to the new ones. */
    replacePicture(id: Id, file: File): Promise<void>;
  }
}

export const picturePlugin: Plugin = (editor) => {
  const { selection, scene } = editor;
  editor.provide({
    getPictureState() {
      if (!isPicture(editor, selection.only)) return undefined;
      const { blend, alt } = editor.types.elementOf<PictureProps>(selection.only.record).props;
      return { id: selection.only.id, blend, alt };
    },
    replacePicture: (id, file) =>
      editor.tasks.run('Replacing the photo', async (report) => {
        if (!isImage(editor, scene.get(id))) throw new Error(`There is no image with the id "${id}".`);
        const { asset, pixels } = await editor.readPicture(file);
        const faces = wearsStickers(editor, id)
          ? await findFaces(editor, { asset, pixels }, report)
          : undefined;
        const view = scene.get(id);
        if (!view) return;
        const record = withPicture(editor, view, { asset, pixels, faces });
        editor.commit({ put: [record, ...carryStickers(editor, view, record)] });
      }),
  });

  const replace = async (id: Id): Promise<void> => {
    const [file] = await pickFiles({ multiple: false });
    if (file) await editor.replacePicture(id, file);
  };
  editor.actions.add('Pictures', {
    id: 'replace-picture',
    label: 'Replace photo',
    isEnabled: () => isImage(editor, selection.only),
    run: () => void replace(selection.only!.id).catch(editor.report),
  });
};
