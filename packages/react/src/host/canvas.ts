import type { Editor } from '@warpboard/editor';
import { Stage, type Painter } from '@warpboard/renderer';

async function createPainter(canvas: HTMLCanvasElement, editor: Editor): Promise<Painter> {
  const { createPixiPainter } = await import('@warpboard/renderer/pixi');
  const painter = await createPixiPainter(canvas, editor.images);
  return painter ?? new (await import('@warpboard/renderer/canvas')).CanvasPainter(canvas);
}

/** Keeps a canvas in `surface` showing the board, at the screen's own resolution. */
export async function showBoard(editor: Editor, surface: HTMLElement, signal: AbortSignal): Promise<void> {
  const { viewport, frames } = editor;
  const measure = (): void => viewport.resize(surface.clientWidth, surface.clientHeight);
  const observer = new ResizeObserver(measure);
  observer.observe(surface);
  signal.addEventListener('abort', () => observer.disconnect());
  measure();
  onPixelRatioChange(frames.invalidate, signal);

  const canvas = document.createElement('canvas');
  const stopWaiting = frames.trackPicture(() => true);
  const painter = await createPainter(canvas, editor).finally(stopWaiting);
  if (signal.aborted) return painter.destroy();
  canvas.dataset.painter = painter.kind;
  const stage = new Stage(painter, editor.preview, editor.images, () => editor.clock.now());

  let configuration = '';
  let isSharp = true;
  signal.addEventListener(
    'abort',
    frames.trackPicture(() => !isSharp),
  );
  const stopPainting = frames.paint.listen(() => {
    const pixelRatio = devicePixelRatio;
    const [width, height] = [Math.ceil(viewport.width * pixelRatio), Math.ceil(viewport.height * pixelRatio)];
    if (width === 0 || height === 0) return;
    const [isDark, hasGrid] = [editor.preferences.isDark, editor.preferences.values.grid];
    if (configuration !== (configuration = [width, height, pixelRatio, isDark, hasGrid].join())) {
      const theme = getComputedStyle(surface);
      const [background, accent] = [
        theme.getPropertyValue('--wb-canvas'),
        theme.getPropertyValue('--wb-accent'),
      ];
      stage.configure(width, height, { background, accent, pixelRatio, isDark, hasGrid });
      // One canvas pixel must be exactly one screen pixel, or the browser would blur the whole picture.
      Object.assign(canvas.style, { width: `${width / pixelRatio}px`, height: `${height / pixelRatio}px` });
      surface.prepend(canvas);
    }
    const { presented, sharp, settled } = stage.frame(viewport);
    isSharp = sharp;
    if (presented) editor.stats.frames++;
    if (!settled) frames.request();
  });
  frames.request();

  signal.addEventListener('abort', () => {
    stopPainting();
    stage.reset();
    painter.destroy();
    canvas.remove();
  });
}

function onPixelRatioChange(listener: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener, signal);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
    signal,
  });
}
