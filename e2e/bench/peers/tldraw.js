import { getAssetUrlsByImport } from '@tldraw/assets/imports.vite';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Tldraw, b64Vecs, createShapeId, toRichText } from 'tldraw';
import 'tldraw/tldraw.css';
import { rotatedCorner } from './rotated-corner.js';

const ROTATE_HANDLE_OFFSET = 14;

// tldraw prepares fill patterns as large as its zoom range is wide, so the range is moved but not widened.
const zoomSteps = [0.004, 0.1, 0.25, 0.5, 1.02];
const options = { maxShapesPerPage: Infinity, camera: { zoomSteps } };

const idAt = (index) => createShapeId(String(index));

/** The cheapest style: plain outlines instead of hand-drawn ones. Size "s" is a 2 px line and 18 px text. */
function toTypeAndProps({ type, width, height, color, text, points }) {
  const style = { color: color.name, size: 's' };
  if (type === 'text' || type === 'note')
    return { type, props: { ...style, font: 'sans', richText: toRichText(text) } };
  if (type === 'pen') {
    const path = b64Vecs.encodePoints(points.map(([x, y]) => ({ x, y, z: 0.5 })));
    return {
      type: 'draw',
      props: { ...style, dash: 'solid', isComplete: true, segments: [{ type: 'free', path }] },
    };
  }
  return { type: 'geo', props: { ...style, geo: type, w: width, h: height, dash: 'solid', fill: 'solid' } };
}

function toShape(element, index) {
  return {
    id: idAt(index),
    ...rotatedCorner(element),
    rotation: element.rotation,
    ...toTypeAndProps(element),
  };
}

function createAdapter(editor) {
  return {
    convert: (elements) => elements.map(toShape),
    load: (shapes) => void editor.run(() => editor.createShapes(shapes), { history: 'ignore' }),
    countElements: () => editor.getCurrentPageShapeIds().size,
    countSelected: () => editor.getSelectedShapeIds().length,
    // The DOM follows the store within the frame, and observing it instead would slow tldraw down.
    countRepaints: () => editor.store.history.get(),
    getCamera() {
      const { x, y, z } = editor.getCamera();
      return { x: x * z, y: y * z, zoom: z };
    },
    setCamera: ({ x, y, zoom }) => void editor.setCamera({ x: x / zoom, y: y / zoom, z: zoom }),
    getPose(index) {
      const { x, y } = editor.getShapePageBounds(idAt(index)).center;
      return { x, y, rotation: editor.getShape(idAt(index)).rotation };
    },
    getRotateHandle() {
      const { x, y } = editor.pageToScreen(editor.getSelectionPageBounds());
      return { x: x - ROTATE_HANDLE_OFFSET, y: y - ROTATE_HANDLE_OFFSET };
    },
    exportAs: async (format, scale) =>
      (await editor.toImage([...editor.getCurrentPageShapeIds()], { format, scale, pixelRatio: 1 })).blob,
    clearSelection: () => void editor.selectNone(),
  };
}

/** Fetches the font beforehand, so that no text is measured twice while the board loads. */
async function preloadFont(editor) {
  const id = createShapeId();
  editor.createShape({ id, type: 'text', props: { font: 'sans', richText: toRichText('font') } });
  await editor.fonts.loadRequiredFontsForCurrentPage();
  editor.deleteShape(id);
}

function onMount(editor) {
  void preloadFont(editor).then(() => (window.adapter = createAdapter(editor)));
}

createRoot(document.getElementById('root')).render(
  createElement(Tldraw, { assetUrls: getAssetUrlsByImport(), options, onMount }),
);
