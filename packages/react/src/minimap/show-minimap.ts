import type { Editor } from '@warpboard/editor';
import {
  clamp,
  padRect,
  rectAround,
  rectCentre,
  rectContains,
  rectCorners,
  subtract,
  transformRect,
  type Point,
} from '@warpboard/editor-utils';
import { Viewport } from '@warpboard/renderer';
import { viewportPointOf } from '../host/dom-input';
import { wheelOf } from '../host/wheel';
import { watchPicture, type BoardPicture } from './keep-picture';

const MIN_VIEW_PIXELS = 6;
const MAX_HALVINGS = 4;
const KEY_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: 0.25, y: 0 },
  ArrowRight: { x: -0.25, y: 0 },
  ArrowUp: { x: 0, y: 0.25 },
  ArrowDown: { x: 0, y: -0.25 },
};

/** Fills `map` with the board's picture and the view's rectangle. A frame only moves those two. */
export function showMinimap(editor: Editor, map: HTMLElement): () => void {
  const { viewport } = editor;
  const picture = map.appendChild(document.createElement('canvas'));
  const view = map.appendChild(document.createElement('div'));
  /** Looks at the content and the view together. */
  const lens = new Viewport();
  lens.limit = { minZoom: 0, maxZoom: Infinity };
  lens.resize(map.clientWidth, map.clientHeight);
  let painted: BoardPicture;
  /** From the view's centre to the pointer that drags it. The lens holds still meanwhile. */
  let grip: Point | undefined;
  let placed = '';
  let drawnShrink: number | undefined;

  /** A transform that shrinks by more than half drops thin lines, so the picture is halved first. */
  const reduceTo = (pixels: number, source: HTMLCanvasElement): void => {
    const shrink = 2 ** clamp(Math.floor(Math.log2(source.width / pixels)), 0, MAX_HALVINGS);
    if (shrink === drawnShrink) return;
    drawnShrink = shrink;
    const [width, height] = [Math.ceil(source.width / shrink), Math.ceil(source.height / shrink)];
    const context = Object.assign(picture, { width, height }).getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, width, height);
  };
  const place = (): void => {
    const { visibleRect } = viewport;
    const content = painted?.bounds;
    if (!content || placed === (placed = JSON.stringify([visibleRect, content, !grip]))) return;
    const both = rectAround([...rectCorners(content), ...rectCorners(visibleRect)]);
    if (!grip) lens.setCamera(lens.cameraFitting(both, { paddingRatio: 0.06 }));
    const { x, y, width, height } = transformRect(content, lens.matrix);
    reduceTo(width * devicePixelRatio, painted!.canvas);
    picture.style.transform = `translate(${x}px, ${y}px) scale(${width / picture.width}, ${height / picture.height})`;
    const exact = transformRect(visibleRect, lens.matrix);
    const shown = padRect(exact, Math.max(0, MIN_VIEW_PIXELS - exact.height) / 2);
    view.style.cssText = `translate: ${shown.x}px ${shown.y}px; width: ${shown.width}px; height: ${shown.height}px`;
  };
  const stopPainting = watchPicture(editor, (latest) => {
    [painted, placed, drawnShrink] = [latest, '', undefined];
    place();
  });
  const stopPlacing = editor.frames.paint.listen(place);

  const worldAt = (event: PointerEvent): Point => {
    const { x, y } = viewportPointOf(event, map);
    return lens.getLocalPoint({ x: clamp(x, 0, lens.width), y: clamp(y, 0, lens.height) });
  };
  const follow = (event: PointerEvent): void => {
    if (!grip) return;
    const { x, y } = subtract(viewport.centre, viewport.getGlobalPoint(subtract(worldAt(event), grip)));
    viewport.translate(x, y);
  };
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => map.addEventListener(type, listener, { signal: listening.signal, passive: false });
  on('pointerdown', (event) => {
    if (event.button !== 0 || !painted) return;
    const [world, { visibleRect }] = [worldAt(event), viewport];
    const isOnView = rectContains(visibleRect, rectAround([world]));
    grip = isOnView ? subtract(world, rectCentre(visibleRect)) : { x: 0, y: 0 };
    map.setPointerCapture(event.pointerId);
    follow(event);
  });
  on('pointermove', follow);
  on('lostpointercapture', () => {
    grip = undefined;
    place();
  });
  on('wheel', (event) => {
    event.preventDefault();
    editor.input.wheel({ ...wheelOf(event, viewport.centre, viewport.height), zooms: true });
  });
  on('keydown', (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    viewport.translate(step.x * viewport.width, step.y * viewport.height);
  });

  return () => {
    stopPainting();
    stopPlacing();
    listening.abort();
    map.replaceChildren();
  };
}
