import type { Id } from '@warpboard/document';
import type { Plugin } from '@warpboard/editor';
import type { Point } from '@warpboard/editor-utils';
import type { ViewModel } from '@warpboard/renderer';
import { isImage, isSticker } from '../picture/selected-picture';
import { addSticker, type StickerArt } from './add';
import { bareFaces, copiesForEveryFace } from './carry';
import { dropStickers } from './drop';
import { keepPinned } from './keep-pinned';
import { hostUnder } from './landing';
import { pinned, pinOf, standingOf } from './pinning';

declare module '@warpboard/editor' {
  interface EditorCommands {
    /**
     * Adds a sticker, selected, and pins it to what it lands on. Without a world point it goes to the
     * selected image's first face or middle, or else to the middle of the view.
     */
    addSticker(sticker: StickerArt, options?: { readonly at?: Point }): Promise<Id>;
  }
}

/** Stickers, which ride on the images that they are dropped on. */
export const stickersPlugin: Plugin = (editor) => {
  const { selection } = editor;
  const isStickerThat = (holds: (view: ViewModel) => unknown) => (): boolean =>
    isSticker(editor, selection.only) && !!holds(selection.only);
  const dropSelected = (mergeKey: unknown): void => {
    const stickers = selection.views.filter((view) => isSticker(editor, view));
    if (stickers.length > 0) dropStickers(editor, stickers, mergeKey);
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
      isEnabled: isStickerThat((view) => !pinOf(view.record) && hostUnder(editor, standingOf(view))),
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
      isEnabled: () => isImage(editor, selection.only),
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
