import type { Editor } from '@warpboard/editor';
import type { Rect, Size } from '@warpboard/editor-utils';
import type { Miniature } from '@warpboard/renderer/miniature';

const SLICE_MS = 4;
/** How long the board and the camera must have been still. A small board is cheap enough not to wait. */
const REST_MS = 250;
const SMALL_BOARD = 500;

const miniatures = new WeakMap<Editor, Promise<Miniature>>();

/** One for each editor, since it listens to the editor's pictures for good. */
function miniatureOf(editor: Editor): Promise<Miniature> {
  const load = async (): Promise<Miniature> =>
    new (await import('@warpboard/renderer/miniature')).Miniature(editor.scene, editor.images);
  if (!miniatures.has(editor)) miniatures.set(editor, load());
  return miniatures.get(editor)!;
}

/** Keeps a picture of the whole board up to date, in slices, while nothing else is going on. */
export function keepPicture(
  editor: Editor,
  room: Size,
  show: (picture: HTMLCanvasElement, bounds: Rect) => void,
): () => void {
  const { clock, input, scene, preferences, images, frames } = editor;
  let miniature: Miniature | undefined;
  let painting: Generator<void, Rect | undefined> | undefined;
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
    if (!painting) [painting, isStale] = [miniature!.paint(room, isDark), false];
    let step = painting.next();
    while (!step.done && clock.now() - start < SLICE_MS) step = painting.next();
    if (step.done) {
      [painting, awaitsImages] = [undefined, images.isBusy];
      if (step.value) show(miniature!.canvas, step.value);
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
  miniatureOf(editor).then(
    (loaded) => {
      miniature = loaded;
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
