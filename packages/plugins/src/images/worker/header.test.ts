import { expect, test } from 'vitest';
import { readHeader } from './header';

function pngHeader(width: number, height: number): Buffer {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d494844520000000000000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  [16_320, 12_240],
  [30_000, 8000],
])('a real photo of %i by %i passes, whatever its name', (width, height) => {
  expect(readHeader(pngHeader(width, height), 'a.heic')).toEqual({ mimeType: 'image/png', width, height });
});

test.each([
  ['400 megapixels', pngHeader(20_001, 20_000), 'a.png'],
  ['65,535 pixels a side', pngHeader(1, 65_536), 'a.png'],
  ['damaged', pngHeader(0, 10), 'a.png'],
  ['damaged', pngHeader(10, 10).subarray(0, 14), 'a.png'],
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic'), 'a.jpg'],
  ['HEIC', Buffer.from('unknown'), 'a.HEIC'],
  ['not a PNG', Buffer.from('%PDF-1.7'), 'a.png'],
])('refuses with "%s"', (cause, bytes, name) => {
  expect(() => readHeader(bytes, name)).toThrow(cause);
});
