import { toPlainText, type RichText } from '@warpboard/document';
import { clickOrDrag, inReadingOrder, type Editor } from '@warpboard/editor';
import { toFlat, transformedCorners } from '@warpboard/editor-utils';
import type { Camera, ViewModel } from '@warpboard/renderer';
import { isFrame } from './membership';

export interface SlideState {
  readonly index: number;
  readonly count: number;
  readonly name: string;
}

const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  Home: -Infinity,
  End: Infinity,
};
const FIT = { paddingRatio: 0.04, padding: { top: 0, right: 0, bottom: 0, left: 0 } };

/** Plays the outermost frames as slides. Keys and clicks step, and a drag points with the laser. */
export function addSlides(editor: Editor, frames: () => ViewModel[]): () => SlideState | undefined {
  const { viewport, input, actions } = editor;
  let show: { slides: ViewModel[]; index: number; camera: Camera; size: string } | undefined;
  const isOutermost = ({ parent }: ViewModel): boolean =>
    !parent || (!isFrame(editor, parent) && isOutermost(parent));
  const sizeOfView = (): string => `${viewport.width} ${viewport.height}`;

  const goTo = (index: number, duration?: number): void => {
    if (!show) return;
    show.index = Math.min(show.slides.length - 1, Math.max(0, index));
    editor.zoomToRect(show.slides[show.index]!.bounds, { ...FIT, duration });
    editor.frames.invalidate();
  };
  const step = (by: number): void => goTo(show!.index + by);

  input.addTool({
    name: 'slides',
    cursor: () => 'default',
    press: (press) => clickOrDrag(press, { click: () => step(1), drag: () => editor.pointWithLaser(press) }),
    enter() {
      const slides = inReadingOrder(frames().filter((frame) => !frame.hidden && isOutermost(frame)));
      if (slides.length === 0) return editor.setTool('select');
      const index = slides.findIndex((slide) => editor.selection.has(slide));
      show = { slides, index, camera: viewport.camera, size: sizeOfView() };
      editor.clearSelection();
      goTo(index);
    },
    exit() {
      if (show) viewport.setCamera(show.camera);
      show = undefined;
    },
  });
  // Ahead of all others: Space must not pan, nor any shortcut edit the board.
  input.handlers.unshift({
    marks: () =>
      show
        ? [
            {
              style: 'curtain',
              points: toFlat(transformedCorners(show.slides[show.index]!.bounds, viewport.matrix)),
              closed: true,
            },
          ]
        : [],
    keyDown({ key, mod, alt }) {
      if (!show || key === 'Escape' || /^(Tab|F\d+)$/.test(key)) return false;
      if (STEPS[key] && !mod && !alt) step(STEPS[key]);
      return true;
    },
  });
  editor.frames.tick.listen(() => {
    if (show && show.size !== (show.size = sizeOfView())) goTo(show.index, 0);
  });

  actions.add(
    'Slides',
    {
      id: 'present',
      label: 'Play frames as slides',
      keys: ['mod+alt+p'],
      isEnabled: () => !show && frames().length > 0,
      run: () => editor.setTool('slides'),
    },
    {
      id: 'previous-slide',
      label: 'Previous slide',
      isEnabled: () => !!show && show.index > 0,
      run: () => step(-1),
    },
    {
      id: 'next-slide',
      label: 'Next slide',
      isEnabled: () => !!show && show.index < show.slides.length - 1,
      run: () => step(1),
    },
    {
      id: 'end-slides',
      label: 'End the slides',
      isEnabled: () => !!show,
      run: () => editor.setTool('select'),
    },
  );

  return () => {
    if (!show) return undefined;
    const { text } = editor.types.propsOf(show.slides[show.index]!.record);
    return { index: show.index, count: show.slides.length, name: toPlainText(text as RichText) };
  };
}
