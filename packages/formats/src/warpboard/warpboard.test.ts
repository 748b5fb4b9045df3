import { readFileSync } from 'node:fs';
import { Store, toAsset } from '@warpboard/document';
import { ElementTypes } from '@warpboard/editor';
import { Job } from '@warpboard/editor-utils';
import { seeded, seeds } from '@warpboard/editor-utils/testing';
import { defaultElements } from '@warpboard/elements';
import { Scene } from '@warpboard/renderer';
import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { expect, test } from 'vitest';
import { readWarpboard, writeWarpboard } from '.';

const types = new ElementTypes(
  (text) => text.length / 2,
  () => undefined,
);
for (const type of defaultElements) types.register(type);

const record = (id, fields = {}) => ({
  id,
  type: 'rectangle',
  order: 'a0',
  localTransform: [1, 0, 0, 1, 0, 0],
  width: 10,
  height: 10,
  props: {},
  ...fields,
});
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A file as another program might write it. */
async function fileOf(lines, manifest = {}, dress = (text) => text) {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  const header = { format: 'warpboard', version: 1, elements: lines.length, assets: {}, ...manifest };
  await zip.add('board.json', new TextReader(dress(JSON.stringify(header, undefined, 1))));
  await zip.add(
    'elements.jsonl',
    new TextReader(
      dress(lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n')),
    ),
  );
  return zip.close();
}

const read = async (...parts) => readWarpboard(await fileOf(...parts), types);

test('a file of version 1 opens whole', async () => {
  const { name, camera, records, assets, remarks } = await readWarpboard(
    new Blob([fixture('version-1.warpboard')]),
    types,
  );
  expect({ name, camera, records }).toEqual(JSON.parse(fixture('version-1.json').toString()));
  expect([[...assets.values()].map(({ type }) => type), remarks]).toEqual([['image/png'], []]);
});

test('a board comes back with its pictures, and with types, fields and props that this version does not know', async () => {
  const { hash, blob } = await toAsset(new Uint8Array([80, 75, 7, 8, 1, 2, 3]), 'image/png');
  const records = [
    record('a', { type: 'image', props: { asset: hash } }),
    record('b', { type: 'later', extra: [1], props: { text: 'x\u2028"\n\ud800' } }),
    ...Array.from({ length: 700 }, (_, i) => record(`c${i}`, { parent: 'b', props: { glow: i / 7 } })),
  ];
  const back = await readWarpboard(
    await writeWarpboard({ name: '板', records, assets: new Map([[hash, blob]]) }),
    types,
  );
  expect([back.name, back.records]).toEqual(['板', records]);
  expect(await back.assets.get(hash).arrayBuffer()).toEqual(await blob.arrayBuffer());
  expect(back.remarks).toEqual([{ text: expect.stringContaining('“later”'), count: 1 }]);
});

test('a byte-order mark, CRLF and empty lines change nothing', async () => {
  const records = [record('a'), record('b')];
  const dressed = await read(records, {}, (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}\r\n`);
  expect([dressed.records, dressed.remarks]).toEqual([records, []]);
});

test('cycles, twins, missing elements and wild numbers are mended and reported', async () => {
  const { records, remarks } = await read([
    record('a', { parent: 'b' }),
    record('b', { parent: 'a', link: 'javascript:void 0' }),
    record('b', { order: '?', parent: 'gone' }),
    JSON.stringify(record('c')).replace('"width":10', '"width":1e999'),
    record('d', { props: { fill: 'red', stroke: 7, strokeWidth: 1e300 } }),
    record('e', { type: 'arrow', props: { start: { target: 'e' }, end: { target: 'd' } } }),
    '{"id":',
  ]);
  expect(records).toEqual([
    record('a'),
    record('b', { parent: 'a' }),
    record(expect.not.stringMatching(/^b$/)),
    record('d', { props: { fill: 'red' } }),
    record('e', { type: 'arrow', props: { start: { x: 0, y: 0 }, end: { target: 'd' } } }),
  ]);
  expect(remarks.map(({ text }) => text).join()).toMatch(
    /“link”.*“order”.*id of another.*“width”.*“props”.*“id”.*inside itself.*missing element/,
  );
});

const chain = (length) =>
  Array.from({ length }, (_, i) => record(`g${i}`, { type: 'group', parent: `g${i + 1}` }));

test.each([
  ['It is empty.', () => new Blob([])],
  ['not a Warpboard file', () => new Blob(['{"type":"something"}'])],
  ['not a Warpboard file', () => fileOf([], { format: 'other' })],
  ['cut short', () => new Blob([fixture('version-1.warpboard')]).slice(0, 900)],
  ['newer version', () => fileOf([], { version: 2, elements: 'of another kind' })],
  ['more than 2,000,000 elements', () => fileOf([], { elements: 2_000_001 })],
  ['more than 200 deep', () => fileOf(chain(20_000))],
  ['more than 200 deep', () => fileOf(chain(202).reverse())],
])('is refused: %s (%#)', async (cause, make) => {
  await expect(readWarpboard(await make(), types)).rejects.toThrow(cause);
});

test('reading and writing can be cancelled', async () => {
  const job = new Job(AbortSignal.abort());
  await expect(writeWarpboard({ records: [record('a')], assets: new Map() }, job)).rejects.toMatchObject({
    name: 'AbortError',
  });
  await expect(readWarpboard(await fileOf([record('a')]), types, job)).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test.each(seeds(4))(
  'a mutated file is refused in our own words, or gives a board that draws (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const { records } = JSON.parse(fixture('version-1.json').toString());
    const odd = [null, -1, 0, 1e13, '', 'x', [], {}, true, records[0].id];
    const mutated = (value) => {
      if (random.chance(0.01)) return random.pick(odd);
      if (Array.isArray(value)) return value.map(mutated);
      return typeof value === 'object'
        ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, mutated(part)]))
        : value;
    };
    for (let round = 0; round < 25; round++) {
      const store = new Store();
      const scene = new Scene(store, types);
      store.transact({ put: (await read(records.map(mutated))).records });
      expect(scene.inkCount).toBeGreaterThan(0);

      const bytes = fixture('version-1.warpboard');
      bytes[random.integer(0, bytes.length - 1)] ^= 1 << random.integer(0, 7);
      const outcome = await readWarpboard(new Blob([bytes]), types).then(
        (reading) => reading.records,
        ({ message }) => message,
      );
      expect(outcome).toEqual(typeof outcome === 'string' ? expect.stringMatching(/^Its? /) : records);
    }
  },
);
