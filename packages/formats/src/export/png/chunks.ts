import type { Size } from '@warpboard/editor-utils';
import crc32 from 'crc-32';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const END_LENGTH = 12;
const MAX_CHUNK = 2 ** 31 - 1;
const BIT_DEPTH = 8;
const COLOUR_TYPES = { opaque: 2, transparent: 6 };

const uint32 = (value: number): number[] => [
  value >>> 24,
  (value >>> 16) & 255,
  (value >>> 8) & 255,
  value & 255,
];

function chunk(type: string, data: Uint8Array<ArrayBuffer>): Blob {
  if (data.length > MAX_CHUNK) throw new RangeError('A PNG can carry a board of at most 2 GB.');
  const sum = crc32.buf(data, crc32.bstr(type));
  return new Blob([Uint8Array.from(uint32(data.length)), type, data, Uint8Array.from(uint32(sum))]);
}

/** `rows` are the filtered rows, compressed. */
export function pngOf(
  { width, height }: Size,
  isTransparent: boolean,
  rows: readonly Uint8Array<ArrayBuffer>[],
): Blob {
  const colourType = isTransparent ? COLOUR_TYPES.transparent : COLOUR_TYPES.opaque;
  const header = Uint8Array.of(...uint32(width), ...uint32(height), BIT_DEPTH, colourType, 0, 0, 0);
  const chunks = [
    chunk('IHDR', header),
    ...rows.map((part) => chunk('IDAT', part)),
    chunk('IEND', new Uint8Array()),
  ];
  return new Blob([SIGNATURE, ...chunks], { type: 'image/png' });
}

/** The letter cases make the chunk one that viewers pass over, and that editors may copy. */
export async function withBoard(png: Blob, board: Blob): Promise<Blob> {
  const carried = chunk('waRp', new Uint8Array(await board.arrayBuffer()));
  return new Blob([png.slice(0, -END_LENGTH), carried, png.slice(-END_LENGTH)], { type: png.type });
}
