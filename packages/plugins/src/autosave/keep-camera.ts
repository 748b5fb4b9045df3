import type { Editor } from '@warpboard/editor';
import type { Camera } from '@warpboard/renderer';
import type { BoardDatabase } from './board-database';
import type { Rescue } from './rescue';

const DELAY_MS = 150;

/** Puts the camera back where it was, then saves it whenever it comes to rest. */
export async function keepCamera(
  { viewport, frames }: Editor,
  database: BoardDatabase,
  rescue: Rescue<Camera>,
  signal: AbortSignal,
): Promise<void> {
  const rescued = rescue.read();
  const last = rescued ?? (await database.readCamera().catch(() => undefined));
  if (last && [last.x, last.y, last.zoom].every(Number.isFinite)) viewport.setCamera(last);

  let saved = rescued ? undefined : viewport.camera;
  const save = (): void => {
    const { camera } = viewport;
    if (camera === saved) return;
    // A camera that fails to save is not worth a warning.
    const done = (): void => {
      saved = camera;
      if (camera === viewport.camera) rescue.clear();
    };
    database.writeCamera(camera).then(done, done);
  };
  const prepareToClose = (): void => {
    if (viewport.camera !== saved) rescue.keep(viewport.camera);
  };
  save();

  let timer: ReturnType<typeof setTimeout> | undefined;
  viewport.changed.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(save, DELAY_MS);
  });
  addEventListener('beforeunload', prepareToClose, { signal });
  document.addEventListener('visibilitychange', prepareToClose, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  frames.track(() => {
    // Whoever waits for the editor to be idle need not wait out the delay too.
    save();
    return saved !== viewport.camera;
  });
}
