import fc from 'fast-check';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RowPacker } from './row-packer';

/** zlib checks the stream and its sum, and the filter is undone here. */
function comesBack(rows, channels) {
  const width = rows[0].length;
  const packer = new RowPacker(width, channels);
  rows.forEach((row, y) => packer.add(row, rows[y - 1] ?? new Int32Array(width)));
  const bytes = inflateSync(Buffer.concat(packer.close()));
  const stride = 1 + width * channels;
  for (let at = stride; at < bytes.length; at++) if (at % stride > 0) bytes[at] += bytes[at - stride];
  const unpacked = rows.map((row) => [2, ...new Uint8Array(row.buffer).filter((_, at) => at % 4 < channels)]);
  return bytes.equals(Buffer.from(unpacked.flat()));
}

test.each([3, 4])('runs of any length come back, in %i channels', (channels) => {
  const run = fc.tuple(fc.oneof(fc.constant(0), fc.integer()), fc.integer({ min: 1, max: 300 }));
  const row = fc
    .array(run)
    .map((runs) =>
      Int32Array.from(
        [...runs.flatMap(([pixel, count]) => Array(count).fill(pixel)), ...Array(900).fill(-1)].slice(0, 900),
      ),
    );
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(comesBack(rows, channels)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('noise after flat colour, which the code does not suit, comes back across blocks', () => {
  const rowAt = (y) => Int32Array.from({ length: 2000 }, (_, x) => (y < 150 ? 7 : Math.sin(x * y) * 2 ** 31));
  const rows = Array.from({ length: 250 }, (_, y) => rowAt(y));
  expect(comesBack(rows, 4)).toBe(true);
});
