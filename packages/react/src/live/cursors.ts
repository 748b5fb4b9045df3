import type { Editor } from '@warpboard/editor';
import { clipPolygon, padRect, rectAround, rectContains } from '@warpboard/editor-utils';
import { COLORS, type LiveSession } from '@warpboard/plugins/live';
import { polyline } from '../host/overlay';

const SVG = 'http://www.w3.org/2000/svg';

/** Shows others' cursors and selections over the board. They move without React, and without the board being repainted. */
export function showCursors(editor: Editor, live: LiveSession, surface: Element): () => void {
  const layer = surface.appendChild(document.createElement('div'));
  const svg = layer.appendChild(document.createElementNS(SVG, 'svg'));
  layer.className = 'wb-cursors';
  layer.ariaHidden = 'true';
  const shown = new Map<
    string,
    { cursor: HTMLElement; label: HTMLElement; outline: SVGPathElement; look?: string }
  >();
  let { camera } = editor.viewport;

  const add = (key: string) => {
    const cursor = layer.appendChild(document.createElement('div'));
    const label = cursor.appendChild(document.createElement('span'));
    cursor.className = 'wb-cursor';
    return shown
      .set(key, { cursor, label, outline: svg.appendChild(document.createElementNS(SVG, 'path')) })
      .get(key)!;
  };

  const update = (): void => {
    const { viewport } = editor;
    const { others } = live.people;
    const screen = padRect({ x: 0, y: 0, width: viewport.width, height: viewport.height }, 16);
    // Cursors glide between reports, but must not trail behind the board.
    layer.toggleAttribute('data-panning', camera !== (camera = viewport.camera));
    for (const [key, { cursor, outline }] of shown) {
      if (others.has(key)) continue;
      for (const element of [cursor, outline]) element.remove();
      shown.delete(key);
    }

    for (const person of others.values()) {
      const parts = shown.get(person.key) ?? add(person.key);
      const { cursor, label, outline } = parts;
      if (parts.look !== (parts.look = `${person.color} ${person.name}`)) {
        label.textContent = person.name;
        for (const { style } of [cursor, outline]) style.setProperty('--wb-person', COLORS[person.color]!);
      }
      const point = person.cursor && viewport.getGlobalPoint(person.cursor);
      cursor.hidden = !point || !rectContains(screen, rectAround([point]));
      if (!cursor.hidden) cursor.style.translate = `${point!.x.toFixed(1)}px ${point!.y.toFixed(1)}px`;

      const data = live
        .outlinesOf(person)
        .map(({ points, closed }) => polyline(closed ? clipPolygon(points, screen) : points, closed))
        .join('');
      if (data !== outline.getAttribute('d')) outline.setAttribute('d', data);
    }
  };

  const stops = [editor.frames.paint.listen(update), live.people.changed.listen(editor.frames.invalidate)];
  editor.frames.invalidate();
  return () => {
    for (const stop of stops) stop();
    layer.remove();
  };
}
