import { deflateSync } from 'node:zlib';
import { checkRecord } from '@warpboard/editor';
import { finish, Job } from '@warpboard/editor-utils';
import { afterEach, expect, test, vi } from 'vitest';
import { readBoard } from '.';
import { parseJson } from './json';
import { IMPORT_LIMITS } from './limits';
import { box, CANVAS, EXCALIDRAW, fileOf, FIRST_TLDRAW, open, png, scene, TLDRAW } from './testing/files';

const LIMITS = { ...IMPORT_LIMITS };
afterEach(() => void Object.assign(IMPORT_LIMITS, LIMITS));

const packed = (text) =>
  JSON.stringify({ encoding: 'bstring', compressed: true, encoded: deflateSync(text).toString('latin1') });

test.each([
  ['', /empty/],
  ['hello', /not a Warpboard, Excalidraw/],
  ['{"name":"x"}', /not a Warpboard, Excalidraw/],
  [JSON.stringify(EXCALIDRAW).slice(0, 300), /cut short/],
  ['{"elements":[nope]}', /not valid JSON/],
  ['{"type":"excalidraw"}', /no list of elements/],
  ['['.repeat(100_000), /nested more than 200/],
  [png(), /no board inside/],
  [scene(box('a', 0, { groupIds: Array.from({ length: 300 }, (_, i) => `${i}`) })), /more than 200 deep/],
  [`{"elements":[${'0,'.repeat(2_000_000)}0]}`, /more than 2,000,000 elements/],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(open(content)).rejects.toThrow(cause);
});

test('the limits on size and unpacked size hold', async () => {
  Object.assign(IMPORT_LIMITS, { size: 1e6, unpacked: 2e6 });
  await expect(open(`{${' '.repeat(1e6)}}`)).rejects.toThrow('larger than 1 MB');
  await expect(open(packed(' '.repeat(3e6)))).rejects.toThrow('unpacks to more than 2 MB');
});

test('a number too large to use is reset and reported', async () => {
  const { elements, remarks } = await open(JSON.stringify(scene(box('a', 7))).replace('"x":7', '"x":1e999'));
  expect(elements[0].x).toBe(0);
  expect(remarks).toMatch(/faulty position/);
});

test('parsing in slices gives what JSON.parse does', () => {
  const list = Array.from({ length: 9000 }, (_, i) => ({ i, text: 'a,]}"\\ 你', inner: [[i], {}] }));
  const value = {
    list,
    none: [],
    table: Object.fromEntries(list.map((item) => [`k${item.i}`, item])),
    plain: '[0]',
  };
  expect(finish(parseJson(new TextEncoder().encode(JSON.stringify(value, undefined, 1))))).toEqual(value);
});

test('a reading can be cancelled', async () => {
  const { editor } = await open(scene());
  await expect(
    readBoard(fileOf(EXCALIDRAW), editor.types, new Job(AbortSignal.abort())),
  ).rejects.toMatchObject({ name: 'AbortError' });
});

const ODD = [
  null,
  true,
  0,
  -1,
  1e-300,
  1e9,
  -1e9,
  1e300,
  '',
  'a',
  'b',
  'page',
  'arrow',
  'frame',
  'group',
  'constructor',
  '__proto__',
  [],
  {},
  [[]],
  [0, 0],
  { toString: 1 },
];

function generator(seed) {
  return (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);
}

function mutated(original, pick) {
  const copy = structuredClone(original);
  const slots = [];
  const collect = (value) =>
    Object.keys(value).forEach((key) => {
      slots.push([value, key]);
      if (value[key] && typeof value[key] === 'object') collect(value[key]);
    });
  collect(copy);
  for (let i = 1 + pick(6); i > 0; i--) {
    const [holder, key] = slots[pick(slots.length)];
    holder[key] = structuredClone(ODD[pick(ODD.length + 2)]);
  }
  return copy;
}

function corrupted(original, pick) {
  const bytes = Buffer.from(original);
  for (let i = pick(3); i > 0; i--) bytes[pick(bytes.length)] = pick(256);
  return pick(4) ? bytes : bytes.subarray(0, pick(bytes.length));
}

const IN_PNG = png([
  'tEXt',
  Buffer.from(`application/vnd.excalidraw+json\0${packed(JSON.stringify(EXCALIDRAW))}`, 'latin1'),
]);

test.each([
  ['Excalidraw', (pick) => mutated(EXCALIDRAW, pick)],
  ['tldraw', (pick) => mutated(TLDRAW, pick)],
  ['first tldraw', (pick) => mutated(FIRST_TLDRAW, pick)],
  ['JSON Canvas', (pick) => mutated(CANVAS, pick)],
  ['JSON', (pick) => corrupted(JSON.stringify(TLDRAW), pick)],
  ['PNG', (pick) => corrupted(IN_PNG, pick)],
])('mutated %s gives a sound board or a message of ours', { timeout: 60_000 }, async (_, make) => {
  const warn = vi.spyOn(console, 'warn');
  const pick = generator(2024);
  for (let round = 0; round < 300; round++) {
    const outcome = await open(make(pick)).catch((error) => error);
    if (outcome instanceof Error) {
      expect(outcome.message).toMatch(/^Its? .*\.$/);
      continue;
    }
    const { editor, reading } = outcome;
    for (const record of reading.records) {
      expect(checkRecord(editor.types, record).fault).toBeUndefined();
      expect(Object.values(editor.getElementBounds(record.id)).every(Number.isFinite)).toBe(true);
    }
  }
  expect(warn).not.toHaveBeenCalled();
});
