import type { Editor } from '@warpboard/editor';
import { watchPicture } from '../minimap/keep-picture';

export const THUMBNAIL = 'thumbnail';
/** Typing would otherwise encode a picture for every letter. */
const DELAY_MS = 700;

/** Stores the board's small picture, for the list of boards. It is disposable, so no failure here is an error. */
export function keepThumbnail(editor: Editor): (() => void) | undefined {
  const { stored } = editor;
  if (!stored) return undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waiting: (() => void) | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    waiting?.();
    waiting = undefined;
  };
  const keep = (png: Blob | null): void =>
    void stored.shelf.writeExtra(stored.id, THUMBNAIL, png).catch(() => undefined);
  const stopWatching = watchPicture(editor, (picture) => {
    waiting = () => (picture ? picture.canvas.toBlob(keep) : keep(null));
    clearTimeout(timer);
    timer = setTimeout(flush, DELAY_MS);
  });
  return () => {
    stopWatching();
    flush();
  };
}
