const { editor } = window;
if (!document.querySelector('canvas[data-painter="webgl"]')) {
  throw new Error('Warpboard is not painting with WebGL');
}

let ids = [];
let edits = 0;
editor.store.committed.listen(() => edits++);
let overlayRepaints = 0;
new MutationObserver((mutations) => {
  if (mutations.some(({ target }) => target instanceof SVGElement)) overlayRepaints++;
}).observe(document.body, { subtree: true, attributes: true, childList: true });

function toProps({ type, color, strokeWidth, text, fontSize, points }) {
  if (type === 'text') return { text, fontSize };
  if (type === 'note') return { text, fontSize, fill: color.fill };
  if (type === 'pen') return { points: points.flat(), stroke: color.stroke, strokeWidth };
  return { fill: color.fill, stroke: color.stroke, strokeWidth };
}

window.adapter = {
  convert: (elements) =>
    elements.map((element) => {
      const { type, x, y, width, height, rotation } = element;
      return { type, x, y, width, height, rotation, props: toProps(element) };
    }),
  load(elements) {
    ids = editor.createElements(elements);
  },
  countElements: () => editor.getAllElementIds().length,
  countSelected: () => editor.getSelectedIds().length,
  countRepaints: (layer) => ({ board: editor.stats.frames, overlay: overlayRepaints, edits })[layer],
  getCamera: () => ({ x: editor.viewport.x, y: editor.viewport.y, zoom: editor.viewport.zoom }),
  setCamera({ x, y, zoom }) {
    editor.viewport.setZoom(zoom);
    editor.viewport.setPosition(x, y);
  },
  getPose(index) {
    const { x, y, width, height, rotation } = editor.getElementOBB(ids[index]);
    return { x: x + width / 2, y: y + height / 2, rotation };
  },
  getRotateHandle: () => editor.getHandles().find(({ name }) => name === 'rotate'),
  exportAs: (format, scale) => editor.exportAs(format, { scale }),
  idOf: (index) => ids[index],
  clearSelection: () => editor.clearSelection(),
  whenSharp: () => editor.whenSharp(),
  whenSettled: () => editor.whenIdle(),
};
