/** No symbol weighs less than this share of all, which keeps every code within deflate's 15 bits. */
const LEAST_SHARE = 1 / 1024;

/** A prefix code. Each code has its first bit lowest, as deflate writes it. */
export interface Code {
  readonly lengths: Uint8Array;
  readonly bits: Uint16Array;
}

export function reversed(bits: number, length: number): number {
  let result = 0;
  for (let i = 0; i < length; i++) result = (result << 1) | ((bits >> i) & 1);
  return result;
}

/** A canonical Huffman code that suits the counts, and has a place for symbols that have not come yet. */
export function codeFor(counts: Uint32Array): Code {
  const least = 1 + LEAST_SHARE * counts.reduce((sum, count) => sum + count);
  const lengths = new Uint8Array(counts.length);
  const trees = Array.from(counts, (count, symbol) => ({ weight: count + least, symbols: [symbol] }));
  while (trees.length > 1) {
    trees.sort((a, b) => b.weight - a.weight);
    const [first, second] = [trees.pop()!, trees.pop()!];
    const symbols = first.symbols.concat(second.symbols);
    for (const symbol of symbols) lengths[symbol]!++;
    trees.push({ weight: first.weight + second.weight, symbols });
  }
  const bits = new Uint16Array(counts.length);
  for (let length = 1, next = 0; length <= 15; length++, next *= 2) {
    for (let symbol = 0; symbol < lengths.length; symbol++)
      if (lengths[symbol] === length) bits[symbol] = reversed(next++, length);
  }
  return { lengths, bits };
}
