import type { Editor } from '@warpboard/editor';
import { unmirrored, clamp, Matrix } from '@warpboard/editor-utils';
import type { Typing } from '@warpboard/plugins';
import { layoutText, LINE_HEIGHT } from '@warpboard/renderer';
import { modifiersOf } from './dom-input';

/** Browsers round small fonts and cap large ones, so the field is set within these sizes and then scaled. */
const FONT_PIXELS = { least: 16, most: 400 };
/** The board shows a tab as these spaces, where a field would go to a tab stop. */
const TAB_SPACES = '    ';

/**
 * Shows a text field over the text being typed. It is made at once and not by React, so that the
 * very next key already goes into it.
 */
export function bindTextField(
  editor: Editor,
  root: HTMLElement,
  surface: HTMLElement,
  signal: AbortSignal,
): void {
  let close: (() => void) | undefined;
  const stop = editor.typingChanged.listen((typing) => {
    close?.();
    close = typing && open(editor, typing, root, surface);
  });
  signal.addEventListener('abort', () => {
    editor.stopTyping();
    stop();
  });
}

function open(editor: Editor, typing: Typing, root: HTMLElement, surface: HTMLElement): () => void {
  const field = Object.assign(document.createElement('textarea'), {
    className: 'wb-text-field',
    ariaLabel: 'Text',
    spellcheck: false,
    value: typing.text.replaceAll('\t', TAB_SPACES),
  });
  const place = (): void => placeField(field, editor, typing);
  field.addEventListener('input', () => {
    for (let at; (at = field.value.indexOf('\t')) >= 0;) field.setRangeText(TAB_SPACES, at, at + 1);
    typing.setText(field.value);
    place();
  });
  field.addEventListener('keydown', (event) => {
    if (event.isComposing || !(event.key === 'Escape' || (event.key === 'Enter' && modifiersOf(event).mod)))
      return;
    event.preventDefault();
    editor.stopTyping();
  });
  // With no next target, it is the window that has lost the focus.
  field.addEventListener('blur', ({ relatedTarget }) => relatedTarget && editor.stopTyping());

  const stopPlacing = editor.frames.paint.listen(place);
  place();
  surface.append(field);
  field.focus({ preventScroll: true });
  field.select();
  return () => {
    stopPlacing();
    if (document.activeElement === field) root.focus({ preventScroll: true });
    field.remove();
  };
}

function placeField(
  field: HTMLTextAreaElement,
  { types, viewport }: Editor,
  { record, world }: Typing,
): void {
  const { x, y, width, height, fontFamily, fontSize, color, align, wraps } = types.textBoxOf(record)!;
  // Browsers put each line on a whole pixel, so the lines must be whole pixels apart.
  const lineHeight = Math.ceil(
    clamp(fontSize * viewport.zoom, FONT_PIXELS.least, FONT_PIXELS.most) * LINE_HEIGHT,
  );
  const pixels = lineHeight / LINE_HEIGHT;
  const font = `${pixels}px / ${lineHeight}px ${fontFamily}`;
  const [paintedLine] = layoutText('', { fontFamily, fontSize: pixels }, () => 0).lines;
  const scale = pixels / fontSize;
  const upright = unmirrored({ x, y, width, height }, world);
  const fieldToText = new Matrix()
    .translate(0, paintedLine!.baseline - baselineOf(font))
    .scale(1 / scale)
    .translate(x, y);
  const { a, b, c, d, tx, ty } = viewport.matrix.append(upright).append(fieldToText);
  Object.assign(field.style, {
    font,
    color,
    textAlign: align,
    opacity: record.opacity ?? 1,
    whiteSpace: wraps ? 'pre-wrap' : 'pre',
    // Spare room keeps the field from scrolling while it waits to grow.
    width: `${width * scale + (wraps ? 0.05 : 2 * pixels)}px`,
    height: `${height * scale + 1}px`,
    transform: `matrix(${[a, b, c, d, tx, ty].join()})`,
  });
  field.scrollTo(0, 0);
}

/** How far below a line's top this browser puts the baseline, after rounding the font's metrics. */
function baselineOf(font: string): number {
  const line = document.body.appendChild(document.createElement('div'));
  const marker = line.appendChild(document.createElement('span'));
  line.style.cssText = `all: initial; position: fixed; font: ${font}; text-rendering: geometricPrecision`;
  marker.style.cssText = 'all: initial; display: inline-block';
  const baseline = marker.getBoundingClientRect().top - line.getBoundingClientRect().top;
  line.remove();
  return baseline;
}
