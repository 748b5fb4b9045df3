import { crc32, deflateSync } from 'node:zlib';
import { toPlainText } from '@warpboard/document';
import { Editor } from '@warpboard/editor';
import { defaultElements, routeOf } from '@warpboard/elements';
import { readBoard } from '..';

export const fileOf = (content, name = 'board') =>
  new File(
    [
      typeof content === 'string' || content instanceof Uint8Array || content instanceof Blob
        ? content
        : JSON.stringify(content),
    ],
    name,
  );

/** Reads a file onto a board on which every letter is half an em wide. */
export async function open(content, name?) {
  const editor = new Editor({
    elements: defaultElements,
    plugins: [],
    clock: { now: () => 0, requestFrame() {} },
    measureText: (text) => text.length / 2,
  });
  const reading = await readBoard(fileOf(content, name), editor.types);
  editor.commit({ put: reading.records });
  const elements = editor.getAllElementIds().map((id) => editor.getElement(id));
  /** An arrow's course in the world. */
  const course = ({ id }) => {
    const { record, world } = editor.scene.get(id);
    return routeOf(editor.types.elementOf(record), editor.types.contextOf(record)).points.map((point) =>
      world.apply(point),
    );
  };
  return {
    editor,
    reading,
    elements,
    course,
    types: elements.map(({ type }) => type),
    texts: elements.map(({ props }) => toPlainText(props.text ?? [])).filter(Boolean),
    remarks: reading.remarks.map(({ text }) => text).join(' '),
  };
}

export function png(...chunks) {
  const header = Buffer.from([0, 0, 0, 4, 0, 0, 0, 2, 8, 0, 0, 0, 0]);
  const parts = [
    ['IHDR', header],
    ['IDAT', deflateSync(Buffer.alloc(10))],
    ...chunks,
    ['IEND', Buffer.alloc(0)],
  ].map(([type, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

const PICTURE = `data:image/png;base64,${png().toString('base64')}`;

export const scene = (...elements) => ({
  type: 'excalidraw',
  version: 2,
  elements,
  files: { photo: { dataURL: PICTURE } },
});

export const box = (id, x, more = {}) => ({
  id,
  type: 'rectangle',
  x,
  y: 0,
  width: 100,
  height: 100,
  ...more,
});

export const EXCALIDRAW = scene(
  box('a', 0, {
    groupIds: ['inner', 'outer'],
    frameId: 'frame',
    link: 'https://example.com/a',
    roundness: { type: 3 },
  }),
  {
    id: 'label',
    type: 'text',
    text: 'Grüße\n你好',
    originalText: 'Grüße 你好',
    containerId: 'a',
    width: 50,
    height: 50,
    fontSize: 20,
    strokeColor: 'red',
    verticalAlign: 'top',
  },
  box('b', 300, { type: 'ellipse', groupIds: ['inner', 'outer'], frameId: 'frame', angle: 0.5 }),
  box('c', 500, {
    type: 'image',
    fileId: 'photo',
    scale: [-1, 1],
    groupIds: ['outer'],
    frameId: 'frame',
    crop: { x: 1, y: 0, width: 2, height: 1, naturalWidth: 4, naturalHeight: 2 },
  }),
  box('frame', -50, { type: 'frame', y: -50, width: 800, height: 400, name: 'Plan' }),
  {
    id: 'arrow',
    type: 'arrow',
    x: 105,
    y: 50,
    points: [
      [0, 0],
      [80, -30],
      [180, 0],
    ],
    roundness: null,
    startBinding: { elementId: 'a', focus: 0, gap: 5 },
    endBinding: { elementId: 'b' },
    endArrowhead: 'crowfoot_many',
  },
  {
    type: 'line',
    x: 0,
    y: 500,
    points: [
      [0, 0],
      [50, 0],
      [50, 50],
      [0, 0],
    ],
    backgroundColor: 'blue',
    roundness: { type: 2 },
  },
  {
    type: 'freedraw',
    x: 0,
    y: 600,
    points: [
      [0, 0],
      [5, 5],
    ],
    pressures: [0.2, 0.9],
    simulatePressure: false,
  },
  box('gone', 0, { isDeleted: true }),
);

export const shape = (id, type, props, more = {}) => ({
  typeName: 'shape',
  id,
  type,
  parentId: 'page',
  index: id,
  x: 0,
  y: 0,
  props,
  ...more,
});

export const tldr = (...records) => ({
  tldrawFileFormatVersion: 1,
  records: [{ typeName: 'page', id: 'page', name: 'One', index: 'a1' }, ...records],
});

const paragraph = (text, marks = []) => ({ type: 'paragraph', content: [{ type: 'text', text, marks }] });

export const TLDRAW = tldr(
  shape('a', 'geo', {
    geo: 'pentagon',
    w: 200,
    h: 150,
    growY: 50,
    richText: {
      type: 'doc',
      content: [
        paragraph('Bold', [{ type: 'bold' }]),
        { type: 'bulletList', content: [{ type: 'listItem', content: [paragraph('item')] }] },
      ],
    },
  }),
  shape('b', 'frame', { w: 300, h: 300, name: 'Inner' }, { x: 500 }),
  shape('c', 'note', { text: 'Note', color: 'green' }, { parentId: 'b', x: 10, y: 20 }),
  shape('d', 'arrow', {
    start: { x: 0, y: 0 },
    end: { type: 'binding', boundShapeId: 'c', isPrecise: false },
    bend: 40,
  }),
  {
    typeName: 'binding',
    type: 'arrow',
    fromId: 'd',
    toId: 'a',
    props: { terminal: 'start', isPrecise: true, normalizedAnchor: { x: 0.5, y: 0.6 } },
  },
  // (1, 2) in 32-bit floats, then a step of (2, -1) in 16-bit ones.
  shape('e', 'draw', {
    segments: [{ path: Buffer.from('0000803f000000400000003f004000bc0000', 'hex').toString('base64') }],
    scaleX: 10,
  }),
  shape('f', 'line', { points: { z: { index: 'a2', x: 9, y: 9 }, y: { index: 'a1', x: 0, y: 0 } } }),
  shape('g', 'image', {
    w: 40,
    h: 20,
    assetId: 'photo',
    flipX: true,
    crop: { topLeft: { x: 0, y: 0 }, bottomRight: { x: 0.25, y: 1 } },
  }),
  { typeName: 'asset', id: 'photo', props: { src: PICTURE } },
);

export const FIRST_TLDRAW = {
  document: {
    pages: {
      page: {
        id: 'page',
        name: 'Old',
        shapes: {
          b: {
            id: 'b',
            type: 'arrow',
            parentId: 'page',
            childIndex: 2,
            point: [200, 0],
            handles: { start: { point: [0, 0] }, end: { point: [-90, 0], bindingId: 'tie' } },
            decorations: { end: 'arrow' },
          },
          a: {
            id: 'a',
            type: 'ellipse',
            parentId: 'page',
            childIndex: 1,
            point: [10, 20],
            radius: [50, 30],
            label: 'Hi',
            style: { color: 'red' },
          },
        },
        bindings: { tie: { toId: 'a', point: [0.5, 0.5] } },
      },
    },
  },
};

export const CANVAS = {
  nodes: [
    { id: 'g', type: 'group', label: 'Group', x: -20, y: -20, width: 340, height: 240 },
    {
      id: 'a',
      type: 'text',
      text: '# Title\n- **one** &amp; [two](https://example.com)\n\n<script>x</script>',
      x: 0,
      y: 0,
      width: 300,
      height: 200,
      color: '4',
    },
    { id: 'b', type: 'file', file: 'notes/plan.md', x: 500, y: 300, width: 200, height: 100 },
  ],
  edges: [{ id: 'e', fromNode: 'a', fromSide: 'right', toNode: 'b', toSide: 'top', label: 'next' }],
};
