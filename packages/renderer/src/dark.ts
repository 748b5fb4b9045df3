import { colord, extend } from 'colord';
import lch from 'colord/plugins/lch';

extend([lch]);

type Curve = readonly (readonly [from: number, to: number])[];

/** From HSL lightness, which tells inks from pastel fills, to perceived lightness. Inks turn pale and fills deep. */
const LIGHTNESS: Curve = [
  [0, 96],
  [14, 91],
  [30, 66],
  [66, 64],
  [76, 36],
  [88, 31],
  [93, 21],
  [100, 11],
];
/** How much of an ink a colour is. A bright ink, such as yellow, stays as bright as it was. */
const INKINESS: Curve = [
  [0, 1],
  [66, 1],
  [76, 0],
  [100, 0],
];
/** A deep colour at full strength would shout. */
const MAX_FILL_CHROMA = 36;
/** Deep yellow reads as olive, so it is kept lighter and stronger than other fills, and leans towards amber. */
const YELLOW = { lightness: 8, chroma: 10, hue: -10 };
const YELLOWNESS: Curve = [
  [0, 0],
  [76, 0],
  [88, 1],
  [102, 1],
  [125, 0],
  [360, 0],
];
/** Black this faint is a shadow, which must not turn into a glow. */
const SHADOW_ALPHA = 0.25;
const MAX_CACHED = 4096;
const cache = new Map<string, string>();

function along(curve: Curve, value: number): number {
  const next = Math.max(
    1,
    curve.findIndex(([from]) => from >= value),
  );
  const [[from, low], [to, high]] = [curve[next - 1]!, curve[next]!];
  return low + ((high - low) * (value - from)) / (to - from);
}

function darken(css: string): string {
  const color = colord(css);
  if (!color.isValid()) return css;
  const { l: paleness } = color.toHsl();
  const { l, c, h, a } = color.toLch();
  if (paleness === 0 && a <= SHADOW_ALPHA) return color.alpha(2 * a).toHex();
  const inkiness = along(INKINESS, paleness);
  const fillChroma = Math.min(1.2 * c, MAX_FILL_CHROMA);
  const yellowness = along(YELLOWNESS, h) * (1 - inkiness) * (fillChroma / MAX_FILL_CHROMA);
  return colord({
    l: Math.max(along(LIGHTNESS, paleness) + YELLOW.lightness * yellowness, l * inkiness),
    c: fillChroma + 0.7 * (c - fillChroma) * inkiness + YELLOW.chroma * yellowness,
    h: h + YELLOW.hue * yellowness,
    a,
  }).toHex();
}

/** How a board's colour shows in the dark theme: the same hue, at the other end of the scale of lightness. */
export function inDark(css: string): string {
  let shown = cache.get(css);
  if (shown !== undefined) return shown;
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(css, (shown = darken(css)));
  return shown;
}
