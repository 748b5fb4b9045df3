import { App, Box, Ellipse, Group, Line, Rect, RenderEvent, Text } from 'leafer-editor';
import { rotatedCorner } from './rotated-corner.js';

// Leafer has no spatial index; it skips whole groups instead, so elements are grouped by place.
const GROUP_SIZE = 3000;
const ROTATE_HANDLE_OFFSET = 12;
const RADIANS_PER_DEGREE = Math.PI / 180;
const CLASSES = { rectangle: Rect, ellipse: Ellipse, text: Text, pen: Line, note: Box };

const TAGS = { rectangle: 'Rect', image: 'Rect', ellipse: 'Ellipse', text: 'Text', pen: 'Line' };

const app = new App({ view: 'root', fill: '#ffffff', editor: {}, zoom: { min: 0.001 } });
const { tree, sky, editor } = app;

let leaves = [];
const repaints = { board: 0, overlay: 0 };
tree.on(RenderEvent.END, () => repaints.board++);
sky.on(RenderEvent.END, () => repaints.overlay++);

function toData(element) {
  const { type, width, height, rotation, color, strokeWidth, text, fontSize, points } = element;
  // Rotating with `origin: 'center'` would add a layout pass to every move of the camera.
  const data = { ...rotatedCorner(element), rotation: rotation / RADIANS_PER_DEGREE, editable: true };
  if (type === 'text') return { ...data, text, fontSize, fill: color.stroke };
  if (type === 'note') {
    const words = {
      tag: 'Text',
      text,
      fontSize,
      width,
      height,
      padding: 16,
      textAlign: 'center',
      verticalAlign: 'middle',
    };
    return { ...data, width, height, fill: color.fill, hitChildren: false, children: [words] };
  }
  // Leafer's default, an inside stroke, costs a clip for each shape.
  const outline = { stroke: color.stroke, strokeWidth, strokeAlign: 'center' };
  if (type === 'pen') return { ...data, ...outline, points: points.flat() };
  return { ...data, ...outline, width, height, fill: color.fill };
}

/** An element of one of the other boards, which come as what they draw. */
function toDrawnItem({ transform: [a, b, c, d, x, y], parts, isOnTop }, index) {
  const scaleX = Math.hypot(a, b);
  const place = {
    x,
    y,
    rotation: Math.atan2(b, a) / RADIANS_PER_DEGREE,
    scaleX,
    scaleY: (a * d - b * c) / scaleX,
    editable: true,
  };
  const children = parts.map(({ type, ...part }) => {
    const look =
      type === 'image'
        ? { fill: window.photo ? { type, url: window.photo } : '#ccc' }
        : { strokeAlign: 'center' };
    return { ...part, ...look, tag: TAGS[type] };
  });
  const [{ tag: _, ...only }] = children;
  if (children.length === 1 && !only.x && !only.y)
    return { index, isOnTop, Class: CLASSES[parts[0].type] ?? Rect, data: { ...only, ...place } };
  return { index, isOnTop, Class: Box, data: { ...place, hitChildren: false, children } };
}

const toItem = (element, index) =>
  element.type === 'drawn'
    ? toDrawnItem(element, index)
    : { index, Class: CLASSES[element.type], data: toData(element) };

const cellOf = ({ data, isOnTop }) =>
  isOnTop || `${Math.floor(data.x / GROUP_SIZE)} ${Math.floor(data.y / GROUP_SIZE)}`;

/** Builds group by group: Leafer walks its tree much faster when neighbours are also close in memory. */
function load(items) {
  const root = new Group();
  leaves = Array.from({ length: items.length });
  for (const cell of Map.groupBy(items, cellOf).values()) {
    const group = new Group();
    for (const { index, Class, data } of cell) {
      leaves[index] = new Class(data);
      group.add(leaves[index]);
    }
    root.add(group);
  }
  tree.add(root);
}

app.waitViewReady(() => {
  window.adapter = {
    convert: (elements) => elements.map(toItem),
    load,
    countElements: () => leaves.length,
    countSelected: () => editor.list.length,
    countRepaints: (layer) => repaints[layer],
    getCamera: () => ({ x: tree.zoomLayer.x, y: tree.zoomLayer.y, zoom: tree.zoomLayer.scaleX }),
    setCamera: ({ x, y, zoom }) => tree.zoomLayer.set({ x, y, scaleX: zoom, scaleY: zoom }),
    getPose(index) {
      const { x, y, width, height } = leaves[index].getBounds('box', 'page');
      return { x: x + width / 2, y: y + height / 2, rotation: leaves[index].rotation * RADIANS_PER_DEGREE };
    },
    getRotateHandle() {
      const { x, y } = editor.editBox.rect.getBounds('box', 'world');
      return { x: x - ROTATE_HANDLE_OFFSET, y: y - ROTATE_HANDLE_OFFSET };
    },
    clearSelection: () => editor.cancel(),
    selectAll: () => editor.select(leaves),
  };
});
