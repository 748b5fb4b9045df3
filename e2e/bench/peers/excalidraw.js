import {
  CaptureUpdateAction,
  Excalidraw,
  FONT_FAMILY,
  convertToExcalidrawElements,
  exportToBlob,
  exportToSvg,
  getCommonBounds,
  restoreElements,
} from '@excalidraw/excalidraw';
import '@excalidraw/excalidraw/index.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

const ROTATE_HANDLE_OFFSET = 22;

// Excalidraw reports no repaints, but begins each one by resetting its canvas's transform.
const repaints = { board: 0, overlay: 0 };
const setTransform = Reflect.get(CanvasRenderingContext2D.prototype, 'setTransform');
CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
  if (this.canvas.isConnected)
    repaints[this.canvas.classList.contains('interactive') ? 'overlay' : 'board']++;
  setTransform.apply(this, matrix);
};

/** The cheapest style: no sketchiness, solid fills and a system font. */
function toElement({ type, x, y, width, height, rotation, color, strokeWidth, text, fontSize, points }) {
  const element = { type, x, y, width, height, angle: rotation, strokeColor: color.stroke, roughness: 0 };
  if (type === 'text')
    return { ...element, text, fontSize, fontFamily: FONT_FAMILY.Helvetica, lineHeight: 1.25 };
  if (type === 'pen') {
    // A freehand line is drawn about four times as wide as its nominal width.
    return {
      ...element,
      type: 'freedraw',
      points,
      strokeWidth: strokeWidth / 4,
      pressures: [],
      simulatePressure: true,
    };
  }
  return { ...element, strokeWidth, backgroundColor: color.fill, fillStyle: 'solid' };
}

/** Excalidraw has no notes: one is a filled rectangle with a label, which is an element of its own. */
function toElements(elements) {
  const isNotes = elements.some(({ type }) => type === 'note');
  if (!isNotes) return restoreElements(elements.map(toElement), null);
  const label = ({ text, fontSize }) => text && { text, fontSize, fontFamily: FONT_FAMILY.Helvetica };
  return convertToExcalidrawElements(
    elements.map((element) => ({ ...toElement({ ...element, type: 'rectangle' }), label: label(element) })),
  );
}

function createAdapter(api) {
  const getElements = () => api.getSceneElements().filter(({ containerId }) => !containerId);
  const update = (scene) => api.updateScene({ ...scene, captureUpdate: CaptureUpdateAction.NEVER });
  function getCamera() {
    const { scrollX, scrollY, zoom } = api.getAppState();
    return { x: scrollX * zoom.value, y: scrollY * zoom.value, zoom: zoom.value };
  }
  return {
    convert: toElements,
    load: (elements) => update({ elements }),
    countElements: () => getElements().length,
    countSelected: () => Object.keys(api.getAppState().selectedElementIds).length,
    countRepaints: (layer) => repaints[layer],
    getCamera,
    setCamera: ({ x, y, zoom }) =>
      update({ appState: { scrollX: x / zoom, scrollY: y / zoom, zoom: { value: zoom } } }),
    getPose(index) {
      const { x, y, width, height, angle } = getElements()[index];
      return { x: x + width / 2, y: y + height / 2, rotation: angle };
    },
    getRotateHandle() {
      const [left, top, right] = getCommonBounds(api.getSceneElements());
      const { x, y, zoom } = getCamera();
      return { x: ((left + right) / 2) * zoom + x, y: top * zoom + y - ROTATE_HANDLE_OFFSET };
    },
    async exportAs(format, scale) {
      const scene = { elements: api.getSceneElements(), files: null };
      if (format === 'svg') return new Blob([(await exportToSvg(scene)).outerHTML]);
      const getDimensions = (width, height) => ({ width: width * scale, height: height * scale, scale });
      return exportToBlob({ ...scene, getDimensions });
    },
    clearSelection: () => update({ appState: { selectedElementIds: {} } }),
  };
}

async function onReady(api) {
  // Excalidraw hands over its API before it has set up its initial scene, which would replace ours.
  do await new Promise((resolve) => requestAnimationFrame(resolve));
  while (api.getAppState().isLoading);
  window.adapter = createAdapter(api);
}

createRoot(document.getElementById('root')).render(
  createElement(Excalidraw, { excalidrawAPI: (api) => void onReady(api), handleKeyboardGlobally: true }),
);
