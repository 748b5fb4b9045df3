import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

/** Red in the lowest byte and alpha in the highest, not premultiplied. */
export type PackedColor = number;

const MAX_CACHED = 4096;
const cache = new Map<string, PackedColor | undefined>();

function parse(css: string): PackedColor | undefined {
  const cached = cache.get(css);
  if (cached !== undefined) return cached;
  const color = colord(css === 'none' ? 'transparent' : css);
  if (!color.isValid()) return undefined;
  const { r, g, b, a } = color.toRgb();
  const packed = withAlpha(r | (g << 8) | (b << 16), a);
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(css, packed);
  return packed;
}

/** Hex, rgb(), hsl() and named colours. */
export const isColor = (css: string): boolean => parse(css) !== undefined;

/** A missing or unreadable colour is transparent. */
export const packColor = (css: string | undefined): PackedColor =>
  css === undefined ? 0 : (parse(css) ?? 0);

export const alphaOf = (color: PackedColor): number => (color >>> 24) / 255;

/** Every wholly transparent colour is 0. */
export function withAlpha(color: PackedColor, alpha: number): PackedColor {
  const byte = Math.round(alpha * 255);
  return byte === 0 ? 0 : (color & 0xffffff) | (byte << 24);
}

export function toCss(color: PackedColor): string {
  return `rgb(${color & 255} ${(color >> 8) & 255} ${(color >> 16) & 255} / ${alphaOf(color)})`;
}

export function unpackColor(color: PackedColor): [red: number, green: number, blue: number, alpha: number] {
  return [(color & 255) / 255, ((color >> 8) & 255) / 255, ((color >> 16) & 255) / 255, alphaOf(color)];
}

/** For a Paint: the colour, or nothing where it is wholly transparent. */
export const visibleColor = (css: string): string | undefined => (packColor(css) !== 0 ? css : undefined);

/** Whether white reads better on it than black does. */
export const isDeep = (css: string): boolean => colord(css).alpha() > 0.5 && colord(css).isDark();
