import { deflateSync } from 'node:zlib';
import lzString from 'lz-string';
import { describe, expect, test } from 'vitest';
import { holdsBoard, spreadLibrary } from '.';
import { writeWarpboard } from '../warpboard';
import {
  box,
  CANVAS,
  EXCALIDRAW,
  fileOf,
  FIRST_TLDRAW,
  open,
  png,
  scene,
  shape,
  tldr,
  TLDRAW,
} from './testing/files';

const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });

describe('Excalidraw', () => {
  test('frames, groups, labels, links, crops and flips survive, in order', async () => {
    const { elements, types, remarks, reading } = await open(EXCALIDRAW);
    expect(types).toEqual([
      'frame',
      'group',
      'group',
      'rounded-box',
      'ellipse',
      'image',
      'arrow',
      'polygon',
      'pen',
    ]);
    const [frame, outer, inner, a, b, image] = elements;
    expect([outer.parent, inner.parent, a.parent, image.parent]).toEqual([
      frame.id,
      outer.id,
      inner.id,
      outer.id,
    ]);
    expect(a).toMatchObject({
      x: 0,
      y: 0,
      link: 'https://example.com/a',
      props: { text: [{ text: 'Grüße 你好' }], textColor: 'red', verticalAlign: 'top' },
    });
    expect(b).toMatchObject({ ...near(300, 0), rotation: expect.closeTo(0.5) });
    expect(image).toMatchObject({
      flip: true,
      props: { pixels: { width: 4, height: 2 }, crop: { x: 0.25, y: 0, width: 0.5, height: 0.5 } },
    });
    expect(reading.assets.get(image.props.asset).type).toBe('image/png');
    expect(remarks).toBe('');
  });

  test('a bound arrow runs as it was drawn, and then follows its target', async () => {
    const { editor, elements, course } = await open(EXCALIDRAW);
    expect(course(elements[6])).toEqual([near(105, 50), near(185, 20), near(285, 50)]);
    editor.updateElements([{ id: elements[3].id, y: 20 }]);
    expect(course(elements[6])[0]).toEqual(near(105, 70));
  });

  test('an elbow keeps its corners square as its target moves', async () => {
    const elbow = {
      type: 'arrow',
      elbowed: true,
      x: 105,
      y: 50,
      points: [
        [0, 0],
        [100, 0],
        [100, 200],
        [200, 200],
      ],
      startBinding: { elementId: 'a' },
    };
    const { editor, elements, course } = await open(scene(box('a', 0), elbow));
    editor.updateElements([{ id: elements[0].id, y: 30 }]);
    expect(course(elements[1]).slice(0, 2)).toEqual([near(105, 80), near(195, 80)]);
  });

  test('the first files, with CSS fonts, negative sizes and arrows without points', async () => {
    const { elements, course } = await open(
      scene(box('a', 100, { width: -40 }), box('b', 0, { type: 'arrow' }), {
        type: 'text',
        text: 'x',
        font: '50px Cascadia',
      }),
    );
    expect(elements[0]).toMatchObject({ x: 60, width: 40 });
    expect(course(elements[1])).toEqual([near(0, 0), near(100, 100)]);
    expect(elements[2].props).toMatchObject({ font: 'mono', fontSize: 48 });
  });

  test('missing references are mended, and what cannot be kept is shown and reported', async () => {
    const { types, texts, remarks, elements } = await open(
      scene(
        box('a', 0, { frameId: 'none', link: 'javascript:alert(1)' }),
        box('a', 0, { type: 'image', fileId: 'none' }),
        box('t', 0, { type: 'text', text: 'Orphan', containerId: 'none' }),
        box('u', 0, { type: 'hologram' }),
        box('v', 0, { type: 'arrow', endBinding: { elementId: 'none' } }),
      ),
    );
    expect(types).toEqual(['rectangle', 'rectangle', 'text', 'rectangle', 'arrow']);
    expect(texts).toEqual(['Orphan', 'hologram']);
    expect(elements[0].link).toBeUndefined();
    expect(remarks).toMatch(/javascript.*picture.*hologram.*arrow/);
  });

  const json = JSON.stringify(EXCALIDRAW);
  const packed = (compressed) =>
    JSON.stringify({
      encoding: 'bstring',
      compressed,
      encoded: (compressed ? deflateSync(json) : Buffer.from(json)).toString('latin1'),
    });
  const svg = (version, payload) =>
    `<svg><!-- payload-type:application/vnd.excalidraw+json -->${version}<!-- payload-start -->\n${payload.toString('base64')}<!-- payload-end --></svg>`;
  const note = (fence, body) =>
    `---\nexcalidraw-plugin: parsed\n---\n%%\n## Drawing\n\`\`\`${fence}\n${body}\n\`\`\`\n%%`;
  test.each([
    ['PNG', png(['tEXt', Buffer.from(`application/vnd.excalidraw+json\0${packed(true)}`, 'latin1')])],
    [
      'uncompressed PNG',
      png(['tEXt', Buffer.from(`application/vnd.excalidraw+json\0${packed(false)}`, 'latin1')]),
    ],
    ['SVG', svg('<!-- payload-version:2 -->', Buffer.from(packed(true), 'latin1'))],
    ['first SVG', svg('', Buffer.from(json))],
    ['note', note('json', json).replaceAll('\n', '\r\n')],
    [
      'compressed note',
      note('compressed-json', lzString.compressToBase64(json).replace(/.{256}/g, '$&\n\n')),
    ],
    ['clipboard', { ...EXCALIDRAW, type: 'excalidraw/clipboard' }],
    ['file with a byte-order mark', `\ufeff${json}`],
  ])('a scene in a %s', async (_, content) => {
    expect(await holdsBoard(fileOf(content))).toBe(true);
    expect((await open(content)).texts).toEqual(['Plan', 'Grüße 你好']);
  });

  test('words edited in a note outrank its scene', async () => {
    const body = note('json', JSON.stringify(scene({ id: 'abcd1234', type: 'text', text: 'Old' })));
    expect((await open(body.replace('%%', '## Text Elements\nNew ^abcd1234\n\n%%'))).texts).toEqual(['New']);
  });

  test('libraries of both versions give items and no records', async () => {
    const first = await open({ type: 'excalidrawlib', library: [[box('a', 0)], [box('b', 5)]] });
    const second = await open({
      type: 'excalidrawlib',
      libraryItems: [{ name: 'Box', elements: [box('a', 0)] }],
    });
    expect(first.reading.records).toEqual([]);
    expect(second.reading.library).toMatchObject([{ name: 'Box', key: first.reading.library[0].key }]);
    expect(
      spreadLibrary(first.reading, first.editor.types).records.map(({ localTransform }) => localTransform[4]),
    ).toEqual([0, 160]);
  });
});

describe('tldraw', () => {
  test('shapes, rich text, both kinds of binding and packed strokes', async () => {
    const { elements, types, course, remarks } = await open(TLDRAW);
    expect(types).toEqual(['polygon', 'frame', 'note', 'arrow', 'pen', 'line', 'image']);
    const [a, frame, note, arrow, pen, line, image] = elements;
    expect(a).toMatchObject({
      height: 200,
      props: { text: [{ text: 'Bold', bold: true }, { text: '\n• item' }] },
    });
    expect(note).toMatchObject({ parent: frame.id, x: 510, y: 20 });
    expect(arrow.props).toMatchObject({ start: { target: a.id }, end: { target: note.id } });
    expect(Math.max(...course(arrow).map(({ y }) => y))).toBeCloseTo(160, 0);
    expect(pen).toMatchObject({ x: 10, y: 1, props: { points: [0, 1, 20, 0] } });
    expect(line.props.points).toEqual([0, 0, 9, 9]);
    expect(image.props.crop).toMatchObject({ x: 0.75, width: 0.25 });
    expect(remarks).toBe('');
  });

  test('pages become frames side by side', async () => {
    const size = { geo: 'rectangle', w: 100, h: 100 };
    const { elements, texts } = await open(
      tldr(
        { typeName: 'page', id: 'two', name: 'Two', index: 'a2' },
        shape('a', 'geo', size),
        shape('b', 'geo', size, { parentId: 'two', y: 900 }),
      ),
    );
    expect(texts).toEqual(['One', 'Two']);
    expect(elements.map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [80, 80],
      [420, 0],
      [500, 80],
    ]);
  });

  test('shapes inside each other or nothing are kept', async () => {
    const size = { w: 9, h: 9 };
    const { types } = await open(
      tldr(
        shape('a', 'frame', size, { parentId: 'b' }),
        shape('b', 'frame', size, { parentId: 'a' }),
        shape('c', 'note', {}, { parentId: 'none' }),
      ),
    );
    expect(types).toEqual(['note', 'frame', 'frame']);
  });

  test('its first version and its clipboard', async () => {
    const { elements } = await open(FIRST_TLDRAW);
    expect(elements).toMatchObject([
      { type: 'ellipse', x: 10, y: 20, width: 100 },
      { props: { end: { target: elements[0].id } } },
    ]);
    const otherCompressed = lzString.compressToBase64(
      JSON.stringify({ shapes: [shape('a', 'note', { text: 'Copied' })] }),
    );
    expect(
      (await open({ type: 'application/tldraw', version: 3, data: { assets: [], otherCompressed } })).texts,
    ).toEqual(['Copied']);
  });
});

test('a JSON Canvas has frames, cards with Markdown, and edges from side to side', async () => {
  const { elements, texts, course, remarks } = await open(CANVAS);
  expect(texts).toEqual(['Group', 'Title\n• one & two\n\n<script>x</script>', 'notes/plan.md', 'next']);
  expect(elements[1].parent).toBe(elements[0].id);
  expect(elements[1].props.text).toContainEqual({ text: 'two', link: 'https://example.com' });
  const points = course(elements[3]);
  expect([points[0], points.at(-1)]).toEqual([near(302, 100), near(600, 298)]);
  expect(remarks).toMatch(/file/);
});

test('our own PNG and SVG can carry a board, and others stay pictures', async () => {
  const { reading } = await open(EXCALIDRAW);
  const bytes = Buffer.from(await (await writeWarpboard(reading)).arrayBuffer());
  for (const content of [
    png(['waRp', bytes.subarray(0, 99)], ['waRp', bytes.subarray(99)]),
    `<svg><metadata id="warpboard">${bytes.toString('base64')}</metadata></svg>`,
  ])
    expect((await open(content)).reading.records).toEqual(reading.records);
  expect(await holdsBoard(fileOf(png()))).toBe(false);
  expect(await holdsBoard(fileOf('<svg/>'))).toBe(false);
});
