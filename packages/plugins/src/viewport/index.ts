import { isDeepEqual, type Id } from '@warpboard/document';
import type { KeyInput, Plugin, PointerInput } from '@warpboard/editor';
import { Extent, type Rect } from '@warpboard/editor-utils';
import type { Camera, FitOptions } from '@warpboard/renderer';
import { addTool } from '../shared/add-tool';
import { scrollAtEdges } from './edge-scroll';
import { Glide, type GlideOptions } from './glide';
import { pan, panFromAnyTool } from './pan';
import { pinch } from './pinch';
import { wheel } from './wheel';

interface ZoomOptions extends FitOptions, GlideOptions {}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** Fits and centres a world rectangle. Any input interrupts the glide. */
    zoomToRect(rect: Rect, options?: ZoomOptions): void;
    /** Fits the given elements, or all. With nothing to fit, the camera stays. */
    zoomToFit(ids?: readonly Id[], options?: ZoomOptions): void;
    zoomToElement(id: Id, options?: ZoomOptions): void;
    /**
     * What a double-click does: a hollow shape's empty inside counts, and in a group the target is the member.
     * With the select tool it also opens the caret in words, and starts a text on empty canvas.
     */
    zoomToPointed(click: PointerInput): void;
  }
}

const STEP_MS = 160;
const READABLE_PIXELS = 16;
const MODIFIER_KEYS = new Set(['Shift', 'Control', 'Alt', 'Meta']);

/** Words opened for typing are shown at 200% at most, unless they are so small that this would lose them. */
const typingZoom = (fontSize: number, zoom: number): number =>
  Math.max(2, Math.min(zoom, READABLE_PIXELS / fontSize));

/** Panning and zooming, by every device and by command. */
export const viewportPlugin: Plugin = (editor) => {
  const { viewport, input, actions } = editor;
  const glide = new Glide(editor);
  const interrupt = (): false => {
    glide.stop();
    return false;
  };
  // A held modifier repeats, and a zoom key adds to the glide that it began, so those do not interrupt.
  const keyDown = (key: KeyInput): boolean =>
    !MODIFIER_KEYS.has(key.key) && !actions.find(key)?.id.startsWith('zoom-') && interrupt();
  input.handlers.push(
    { pointerDown: interrupt, wheel: interrupt, keyDown },
    pinch(editor),
    panFromAnyTool(editor),
    wheel(editor),
  );
  scrollAtEdges(editor);

  /** Where the camera was before each double-click, the latest last. */
  const earlierViews: Camera[] = [];
  editor.provide({
    zoomToPointed(click) {
      if (click.shift) return;
      const { target } = editor.pick(click.world, click.device);
      const typing = input.tool?.name === 'select' ? editor.typeAt?.(click.world, target) : undefined;
      if (!target) return;
      const { camera } = viewport;
      editor.zoomToElement(target.id, typing && { maxZoom: typingZoom(typing.box.fontSize, camera.zoom) });
      if (!isDeepEqual(camera, glide.destination)) earlierViews.push(camera);
    },
    zoomToRect: (rect, options) => glide.to(viewport.cameraFitting(rect, options), options),
    zoomToElement: (id, options) => editor.zoomToFit([id], options),
    zoomToFit(ids, options) {
      const extent = new Extent();
      for (const view of ids ? editor.viewsOf(ids) : editor.scene.roots) if (!view.hidden) view.addTo(extent);
      if (!extent.isEmpty) editor.zoomToRect(extent.toRect(), options);
    },
  });

  addTool(editor, 'Hand', ['h'], {
    name: 'hand',
    cursor: () => 'grab',
    press: (press) => pan(editor, press),
    doubleClick: (click) => editor.zoomToPointed(click),
  });

  const zoomTo = (zoom: number, duration?: number): void =>
    glide.to(viewport.cameraZoomedTo(zoom, viewport.centre), { duration });
  const level = (): number => Math.log2(glide.destination.zoom);
  actions.add(
    'View',
    {
      id: 'zoom-in',
      label: 'Zoom in',
      keys: ['mod+=', 'mod++', 'mod+shift++', '=', '+', 'shift++'],
      isEnabled: () => viewport.zoom < viewport.limit.maxZoom,
      run: () => zoomTo(2 ** Math.floor(level() + 1.1), STEP_MS),
    },
    {
      id: 'zoom-out',
      label: 'Zoom out',
      keys: ['mod+-', '-'],
      isEnabled: () => viewport.zoom > viewport.limit.minZoom,
      run: () => zoomTo(2 ** Math.ceil(level() - 1.1), STEP_MS),
    },
    { id: 'zoom-to-100', label: 'Zoom to 100%', keys: ['shift+0', 'mod+0'], run: () => zoomTo(1) },
    {
      id: 'zoom-back',
      label: 'Back to the last view',
      keys: ['z'],
      isEnabled: () => earlierViews.length > 0,
      run: () => glide.to(earlierViews.pop()!),
    },
    {
      id: 'zoom-to-fit',
      label: 'Zoom to fit',
      keys: ['shift+1'],
      isEnabled: () => editor.store.size > 0,
      run: () => editor.zoomToFit(),
    },
    {
      id: 'zoom-to-selection',
      label: 'Zoom to selection',
      keys: ['shift+2'],
      isEnabled: () => editor.selection.size > 0,
      run: () => editor.zoomToFit(editor.getSelectedIds()),
    },
  );
};
