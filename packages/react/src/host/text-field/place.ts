import type { Editor } from '@warpboard/editor';
import { clamp, Matrix, unmirrored } from '@warpboard/editor-utils';
import type { Typing } from '@warpboard/plugins';
import { BASELINE, inDark, leftShareOf, LINE_HEIGHT, linkColorOf } from '@warpboard/renderer';

/** Browsers round small fonts and cap large ones, so the field is set within these sizes and then scaled. */
const FONT_PIXELS = { least: 16, most: 400 };
/** In ems, at each side: room for the caret, and for a click just beside the words. */
const PADDING = 0.25;
const CSS_ALIGN = { left: 'start', center: 'center', right: 'end' };

/** Lays a field exactly over the words that the board would paint. */
export function placeField(
  field: HTMLElement,
  { scene, viewport, preferences }: Editor,
  typing: Typing,
): void {
  const { box, layout } = typing;
  const { fontFamily, fontSize, align, wraps } = box;
  // Browsers put each line on a whole pixel, so the lines must be whole pixels apart.
  const lineHeight = Math.ceil(
    clamp(fontSize * viewport.zoom, FONT_PIXELS.least, FONT_PIXELS.most) * LINE_HEIGHT,
  );
  const pixels = lineHeight / LINE_HEIGHT;
  const font = `${pixels}px / ${lineHeight}px ${fontFamily}`;
  const scale = pixels / fontSize;
  const width = wraps ? layout.safeWidth : box.width;
  const painted = scene.get(typing.id)?.drawing.find((primitive) => primitive.kind === 'text');
  const fieldToText = new Matrix()
    .translate(-PADDING * pixels, BASELINE * pixels - baselineOf(font))
    .scale(1 / scale)
    .translate(box.x + (box.width - width) * leftShareOf(align, layout.isRtl), box.y);
  const { a, b, c, d, tx, ty } = viewport.matrix
    .append(unmirrored(painted ?? box, typing.world))
    .append(fieldToText);
  const color = preferences.isDark ? inDark(box.color) : box.color;
  Object.assign(field.style, {
    font,
    color,
    textAlign: CSS_ALIGN[align],
    opacity: typing.record.opacity ?? 1,
    whiteSpace: wraps ? 'pre-wrap' : 'pre',
    padding: `0 ${PADDING}em`,
    width: `${Math.max(1, width * scale)}px`,
    height: `${layout.height * scale}px`,
    transform: `matrix(${[a, b, c, d, tx, ty].join()})`,
  });
  field.style.setProperty('--wb-link', linkColorOf(color));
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
