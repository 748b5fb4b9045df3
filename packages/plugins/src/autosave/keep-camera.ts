import type { Editor } from '@warpboard/editor';
import type { Camera } from '@warpboard/renderer';
import type { BoardId } from './database';
import { Rescue } from './rescue';
import type { Shelf } from './shelf';

const DELAY_MS = 150;

/** Puts the camera back where it was, then saves it whenever it comes to rest. */
export async function keepCamera(
  { viewport, frames }: Editor,
  shelf: Shelf,
  id: BoardId,
  signal: AbortSignal,
): Promise<void> {
  const rescue = new Rescue<Camera>(`warpboard/${id}/camera`);
  const [rescued] = rescue.read();
  const last = rescued ?? (await shelf.readExtra<Camera>(id, 'camera').catch(() => undefined));
  if (last && [last.x, last.y, last.zoom].every(Number.isFinite)) viewport.setCamera(last);

  let saved = rescued ? undefined : viewport.camera;
  let saving: Camera | undefined;
  const save = (): void => {
    const { camera } = viewport;
    if (camera === saved || camera === saving) return;
    saving = camera;
    // A camera that fails to save is not worth a warning.
    const done = (): void => {
      saved = camera;
      if (camera === viewport.camera) rescue.clear();
    };
    shelf.writeExtra(id, 'camera', camera).then(done, done);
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
  signal.addEventListener('abort', save);
  frames.track(() => {
    // Whoever waits for the editor to be idle need not wait out the delay too.
    save();
    return saved !== viewport.camera;
  });
}
