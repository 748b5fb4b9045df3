import { codeFor, reversed, type Code } from './huffman';

const UP_FILTER = 2;
const HIGH_BITS = 0x80808080 | 0;
const ADLER_MODULUS = 65_521;
/** These follow RFC 1950 and RFC 1951. */
const ZLIB_HEADER = 0x0178;
const SYMBOLS = { endOfBlock: 256, firstLength: 257, longestLength: 285, count: 286 };
const MATCH = { shortest: 3, longest: 258 };
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const DISTANCE_CODES = 4;
/** In bytes. The first block is short, since its code is only a guess. */
const BLOCK = { first: 2 ** 11, later: 2 ** 18 };

/**
 * Filters and compresses the rows of a PNG into a zlib stream. A board is mostly flat colour, so this only looks for
 * runs of like pixels, a pixel at a time. On a huge picture that is several times faster than zlib's search of every byte.
 */
export class RowPacker {
  private readonly parts: Uint8Array<ArrayBuffer>[] = [];
  private readonly bytes: Uint8Array<ArrayBuffer>;
  private length = 0;
  private pending = 0;
  private pendingCount = 0;
  /** Each block takes its code from the counts of the one before, so one pass is enough. */
  private readonly counts = new Uint32Array(SYMBOLS.count);
  private code: Code = codeFor(this.counts);
  /** The two sums of Adler-32. */
  private sum = 1;
  private sumOfSums = 0;

  constructor(
    width: number,
    private readonly channels: 3 | 4,
  ) {
    // A block ends only between rows, and a byte takes at most two.
    this.bytes = new Uint8Array(BLOCK.later + 2 * channels * width + 1024);
    this.put(ZLIB_HEADER, 16);
    this.openBlock(false);
  }

  /** Pixels have red in their lowest byte. Above the first row they are all 0. */
  add(row: Int32Array, above: Int32Array): void {
    this.putSymbol(UP_FILTER);
    this.sumOfSums += this.sum += UP_FILTER;
    for (let x = 0; x < row.length;) {
      const start = x;
      const difference = differenceOf(row[x]!, above[x]!);
      if (difference === 0) while (++x < row.length && row[x] === above[x]);
      else while (++x < row.length && differenceOf(row[x]!, above[x]!) === difference);
      this.putRun(difference, x - start);
    }
    this.sum %= ADLER_MODULUS;
    this.sumOfSums %= ADLER_MODULUS;
    if (this.length < (this.parts.length > 0 ? BLOCK.later : BLOCK.first)) return;
    this.putSymbol(SYMBOLS.endOfBlock);
    this.parts.push(this.bytes.slice(0, this.length));
    this.length = 0;
    this.code = codeFor(this.counts);
    this.counts.fill(0);
    this.openBlock(false);
  }

  /** The stream, in parts. */
  close(): Uint8Array<ArrayBuffer>[] {
    this.putSymbol(SYMBOLS.endOfBlock);
    this.openBlock(true);
    this.putSymbol(SYMBOLS.endOfBlock);
    this.put(0, (8 - this.pendingCount) % 8);
    for (const sum of [this.sumOfSums, this.sum]) this.put((sum >> 8) | ((sum & 255) << 8), 16);
    return [...this.parts, this.bytes.slice(0, this.length)];
  }

  /** The pixel once, and then copies of it. */
  private putRun(pixel: number, count: number): void {
    const { channels } = this;
    let total = 0;
    let weighted = 0;
    for (let k = 0; k < channels; k++) {
      const byte = (pixel >> (8 * k)) & 255;
      this.putSymbol(byte);
      weighted += total += byte;
    }
    this.sumOfSums += count * (channels * this.sum + weighted + (channels * total * (count - 1)) / 2);
    this.sum += count * total;
    for (let left = (count - 1) * channels; left > 0;) {
      // What remains must be long enough for a match of its own.
      const length = left <= MATCH.longest ? left : Math.min(MATCH.longest, left - MATCH.shortest);
      this.putMatch(length);
      left -= length;
    }
  }

  private putMatch(length: number): void {
    if (length === MATCH.longest) this.putSymbol(SYMBOLS.longestLength);
    else {
      const beyond = length - MATCH.shortest;
      const extraBits = Math.max(0, 29 - Math.clz32(beyond));
      this.putSymbol(SYMBOLS.firstLength + 4 * extraBits + (beyond >> extraBits));
      this.put(beyond & ((1 << extraBits) - 1), extraBits);
    }
    // The only distances that have codes are 3 and 4.
    this.put(this.channels - 3, 1);
  }

  /** The header of a block with its own code, whose lengths are written in four bits each. */
  private openBlock(isLast: boolean): void {
    this.put(isLast ? 0b101 : 0b100, 3);
    this.put(SYMBOLS.count - SYMBOLS.firstLength, 5);
    this.put(DISTANCE_CODES - 1, 5);
    this.put(LENGTH_CODE_ORDER.length - 4, 4);
    for (const symbol of LENGTH_CODE_ORDER) this.put(symbol < 16 ? 4 : 0, 3);
    for (const length of [...this.code.lengths, 0, 0, 1, 1]) this.put(reversed(length, 4), 4);
  }

  private putSymbol(symbol: number): void {
    this.counts[symbol]!++;
    this.put(this.code.bits[symbol]!, this.code.lengths[symbol]!);
  }

  private put(bits: number, count: number): void {
    this.pending |= bits << this.pendingCount;
    for (this.pendingCount += count; this.pendingCount >= 8; this.pendingCount -= 8) {
      this.bytes[this.length++] = this.pending;
      this.pending >>= 8;
    }
  }
}

/** Subtracts the four bytes at once, each without borrowing from the next. */
const differenceOf = (a: number, b: number): number =>
  ((a | HIGH_BITS) - (b & ~HIGH_BITS)) ^ ((a ^ ~b) & HIGH_BITS);
