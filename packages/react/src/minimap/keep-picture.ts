import type { Editor } from '@warpboard/editor';
import { Signal, type Rect, type Steps } from '@warpboard/editor-utils';
import type { Miniature } from '@warpboard/renderer/miniature';

const SLICE_MS = 4;
/** How long the board and the camera must have been still. A small board is cheap enough not to wait. */
const REST_MS = 250;
const SMALL_BOARD = 500;

/** In pixels: twice the minimap's size. */
const ROOM = { width: 412, height: 264 };

/** An empty board has none. */
export type BoardPicture = { readonly canvas: HTMLCanvasElement; readonly bounds: Rect } | undefined;

const pictures = new WeakMap<Editor, { latest?: BoardPicture; readonly changed: Signal<BoardPicture> }>();

/** Calls back with a small picture of the whole board, and again whenever there is a new one. */
export function watchPicture(editor: Editor, show: (picture: BoardPicture) => void): () => void {
  if (!pictures.has(editor)) {
    const shared: { latest?: BoardPicture; changed: Signal<BoardPicture> } = { changed: new Signal() };
    pictures.set(editor, shared);
    editor.use(() => keepPicture(editor, (picture) => shared.changed.emit((shared.latest = picture))));
  }
  const { latest, changed } = pictures.get(editor)!;
  if (latest) show(latest);
  return changed.listen(show);
}

/** Keeps the picture up to date, in slices, while nothing else is going on. */
function keepPicture(editor: Editor, show: (picture: BoardPicture) => void): () => void {
  const { clock, input, scene, preferences, images, frames } = editor;
  let miniature: Miniature | undefined;
  let painting: Steps<Rect | undefined> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isStale, isStopped, awaitsImages, stirredAt] = [true, false, false, -Infinity];
  let { isDark } = preferences;

  const isSmall = (): boolean => scene.inkCount <= SMALL_BOARD;
  const schedule = (delay = 0): void => {
    if (miniature && !isStopped && (isStale || painting)) timer ??= setTimeout(work, delay);
  };
  const work = (): void => {
    timer = undefined;
    const start = clock.now();
    if (input.gesture || (!isSmall() && start - stirredAt < REST_MS)) return schedule(REST_MS);
    // A picture under way is finished first, or steady editing would never let one be shown.
    if (!painting) [painting, isStale] = [miniature!.paint(ROOM, isDark), false];
    let step = painting.next();
    while (!step.done && clock.now() - start < SLICE_MS) step = painting.next();
    if (step.done) {
      [painting, awaitsImages] = [undefined, images.isBusy];
      show(step.value && { canvas: copyOf(miniature!.canvas), bounds: step.value });
    }
    schedule();
  };
  const stir = (): void => void (stirredAt = clock.now());
  const invalidate = (): void => {
    isStale = true;
    stir();
    schedule();
  };

  const stops = [
    editor.store.committed.listen(invalidate),
    editor.viewport.changed.listen(stir),
    preferences.changed.listen(() => isDark !== (isDark = preferences.isDark) && invalidate()),
    images.loaded.listen(() => awaitsImages && invalidate()),
    frames.track(() => !isStopped && (isStale || !!painting) && !input.gesture && isSmall()),
  ];
  const stop = (): void => {
    isStopped = true;
    clearTimeout(timer);
    for (const stopListening of stops) stopListening();
  };
  import('@warpboard/renderer/miniature').then(
    (loaded) => {
      miniature = new loaded.Miniature(scene, images);
      schedule();
    },
    () => {
      stop();
      editor.notices.emit({
        kind: 'error',
        text: 'The minimap could not be loaded. Check the connection, then reload.',
      });
    },
  );
  return stop;
}

function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  copy.getContext('2d')!.drawImage(canvas, 0, 0);
  return copy;
}
