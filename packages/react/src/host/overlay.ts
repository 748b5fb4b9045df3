import type { Editor, Mark } from '@warpboard/editor';
import { clipPolygon, Matrix, padRect, rectCorners, toFlat, type Rect } from '@warpboard/editor-utils';

const SVG = 'http://www.w3.org/2000/svg';
/** Bottom first. Each style is one path, however many marks have it. */
const STYLES: readonly Mark['style'][] = [
  'curtain',
  'wire',
  'outline',
  'frame',
  'marquee',
  'target',
  'guide',
  'trail',
  'laser',
  'port',
  'handle',
  'dot',
  'knob',
  'chosen-knob',
];
const HANDLE = [-4, -4, 4, -4, 4, 4, -4, 4];
const FINGER_SCALE = 1.6;
const RADII = { dot: 2, knob: 5, 'chosen-knob': 5.5, port: 4 };

export const polyline = (points: readonly number[], closed: boolean): string =>
  points.length > 0 ? `M${points.map((value) => value.toFixed(2)).join(' ')}${closed ? 'Z' : ''}` : '';

function pathOf(mark: Mark, view: Rect, scale: number): string {
  if (mark.style === 'curtain')
    return polyline(toFlat(rectCorners(view)), true) + polyline(clipPolygon(mark.points, view), true);
  // SVG keeps float32, and at high zoom a corner can be millions of pixels away.
  if ('points' in mark)
    return polyline(mark.closed ? clipPolygon(mark.points, view) : mark.points, mark.closed);
  if (mark.style === 'handle') {
    const matrix = new Matrix()
      .scale(scale)
      .rotate(mark.rotation ?? 0)
      .translate(mark.x, mark.y);
    return polyline(matrix.applyToFlat<number[]>(HANDLE, []), true);
  }
  const radius = RADII[mark.style] * scale;
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${(mark.x - radius).toFixed(2)} ${mark.y.toFixed(2)}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

/** Shows the tool's marks and cursor over the board. They change without the board being repainted. */
export function showOverlay(editor: Editor, surface: HTMLElement, signal: AbortSignal): void {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', 'wb-overlay');
  svg.setAttribute('aria-hidden', 'true');
  const addPath = (name: string): SVGPathElement => {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', `wb-mark-${name}`);
    return path;
  };
  // A light wire on a dark one can be seen on any photo.
  const layers = STYLES.map((style) => ({
    style,
    paths: (style === 'wire' ? ['wire-shade', style] : [style]).map(addPath),
  }));
  surface.append(svg);

  const stop = editor.frames.paint.listen(() => {
    const { marks, cursor } = editor.input;
    const scale = editor.input.device === 'touch' ? FINGER_SCALE : 1;
    const view = padRect({ x: 0, y: 0, width: editor.viewport.width, height: editor.viewport.height }, 16);
    for (const { style, paths } of layers) {
      const data = marks.map((mark) => (mark.style === style ? pathOf(mark, view, scale) : '')).join('');
      for (const path of paths) if (data !== path.getAttribute('d')) path.setAttribute('d', data);
    }
    surface.style.cursor = cursor;
  });
  signal.addEventListener('abort', () => {
    stop();
    svg.remove();
  });
}
