import { colord } from 'colord';

/** A colour's lightness on a light board, and on a dark one. Inks turn pale and fills turn deep. */
const LIGHTNESS = [
  [0, 96],
  [15, 91],
  [35, 62],
  [60, 64],
  [78, 29],
  [100, 13],
] as const;
const MAX_CACHED = 4096;
const cache = new Map<string, string>();

/** How a board's colour shows in the dark theme: the same hue, at the other end of the scale of lightness. */
export function inDark(css: string): string {
  let shown = cache.get(css);
  if (shown !== undefined) return shown;
  const color = colord(css);
  if (!color.isValid()) return css;
  const { h, s, l, a } = color.toHsl();
  const next = Math.max(
    1,
    LIGHTNESS.findIndex(([light]) => light >= l),
  );
  const [[from, low], [to, high]] = [LIGHTNESS[next - 1]!, LIGHTNESS[next]!];
  const lightness = low + ((high - low) * (l - from)) / (to - from);
  // A deep colour at full saturation would shout.
  shown = colord({ h, s: s * Math.min(1, lightness / 60), l: lightness, a }).toHex();
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(css, shown);
  return shown;
}
