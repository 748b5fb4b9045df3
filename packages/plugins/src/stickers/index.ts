import type { Id } from '@warpboard/document';
import { createRecords, type Editor, type Plugin } from '@warpboard/editor';
import { rectCentre, type Point } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isImage, isSticker } from '../picture/selected-picture';
import type { Sticker } from '../sticker-catalogue';
import { bareFaces, copiesForEveryFace } from './carry';
import { dropSticker, hostUnder } from './drop';
import { keepPinned } from './keep-pinned';
import { pinned, pinOf, standingOf } from './pinning';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /**
     * Adds a sticker, selected, and pins it to what it lands on. Without a world point it goes to the
     * selected image's first face or middle, or else to the middle of the view.
     */
    addSticker(
      sticker: Pick<Sticker, 'url' | 'name' | 'fit'>,
      options?: { readonly at?: Point },
    ): Promise<Id>;
  }
}

const SIZE_PIXELS = 112;

/** The image that the user is working on: the selected one, or the host of the selected sticker. */
function imageInHand({ selection: { only }, scene }: Editor): ViewModel | undefined {
  const image = only && scene.get(pinOf(only.record)?.host ?? only.id);
  return isImage(image) ? image : undefined;
}

async function addSticker(
  editor: Editor,
  { url, name, fit }: Pick<Sticker, 'url' | 'name' | 'fit'>,
  at?: Point,
): Promise<Id> {
  const { viewport, selection } = editor;
  const image = at ? undefined : imageInHand(editor);
  const seeksFace = !at && fit ? ((selection.only && pinOf(selection.only.record)?.face) ?? 0) : undefined;
  const centre = at ?? (image ? rectCentre(image.bounds) : viewport.getLocalPoint(viewport.centre));

  const response = await fetch(url);
  if (!response.ok) throw new Error(`The sticker “${name}” could not be loaded.`);
  const { asset, pixels } = await editor.readPicture(await response.blob());
  const scale = SIZE_PIXELS / viewport.zoom / Math.max(pixels.width, pixels.height);
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const [record] = createRecords(editor, [
    { type: 'sticker', ...box, props: { asset, pixels, fit, alt: name } },
  ]);
  const mergeKey = {};
  editor.setTool('select');
  editor.commit({ put: [record!] }, { select: [record!.id], mergeKey });
  await dropSticker(editor, record!.id, { mergeKey, seeksFace });
  return record!.id;
}

/** Stickers, which ride on the images that they are dropped on. */
export const stickersPlugin: Plugin = (editor) => {
  const { selection } = editor;
  const isStickerThat = (holds: (view: ViewModel) => unknown) => (): boolean =>
    isSticker(selection.only) && !!holds(selection.only);
  const dropSelected = (mergeKey: unknown): void => {
    if (isSticker(selection.only)) void dropSticker(editor, selection.only.id, { mergeKey });
  };
  const becomes = (type: 'image' | 'sticker', mergeKey?: unknown): void => {
    const record = pinned(editor, standingOf(selection.only!));
    editor.commit({ put: [{ ...record, type }] }, { mergeKey });
  };

  let adding = 0;
  editor.frames.track(() => adding > 0);
  editor.amendments.push((edit) => keepPinned(editor, edit));
  editor.dropped.listen(dropSelected);
  editor.provide({
    addSticker(sticker, options) {
      adding++;
      return addSticker(editor, sticker, options?.at).finally(() => adding--);
    },
  });

  editor.actions.add(
    'Pictures',
    { id: 'stickers', label: 'Stickers', keys: ['s'], run: () => editor.panelRequested.emit('stickers') },
    {
      id: 'sticker-pin',
      label: 'Pin',
      isEnabled: isStickerThat((view) => !pinOf(view.record) && hostUnder(editor, view)),
      run: () => dropSelected({}),
    },
    {
      id: 'sticker-unpin',
      label: 'Unpin',
      isEnabled: isStickerThat((view) => pinOf(view.record)),
      run: () => editor.commit({ put: [pinned(editor, standingOf(selection.only!))] }),
    },
    {
      id: 'sticker-every-face',
      label: 'Add to every face',
      isEnabled: isStickerThat((view) => bareFaces(editor, view).length > 0),
      run: () => editor.commit({ put: copiesForEveryFace(editor, selection.only!) }),
    },
    {
      id: 'make-sticker',
      label: 'Use as a sticker',
      isEnabled: () => isImage(selection.only),
      run() {
        const mergeKey = {};
        becomes('sticker', mergeKey);
        dropSelected(mergeKey);
      },
    },
    {
      id: 'make-image',
      label: 'Use as an image',
      isEnabled: isStickerThat(() => true),
      run: () => becomes('image'),
    },
  );
};
