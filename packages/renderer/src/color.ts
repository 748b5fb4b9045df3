import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

/** Red in the lowest byte and alpha in the highest, not premultiplied. */
export type PackedColor = number;

const MAX_DEEPENING = 1.7;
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

/** Thin lines of a pale or a deep fill would be lost on the board, so they are drawn nearer a middle lightness. */
export function deepened(color: PackedColor): PackedColor {
  const [red, green, blue] = [color & 255, (color >> 8) & 255, (color >> 16) & 255];
  const lightness = (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510;
  const pole = lightness > 0.5 ? 255 : 0;
  // Moving away from white or black keeps the hue, and no channel leaves its range before the middle.
  const factor = Math.min(MAX_DEEPENING, 0.5 / Math.min(lightness, 1 - lightness));
  const channel = (value: number): number => Math.round(pole + (value - pole) * factor);
  return (color & 0xff000000) | channel(red) | (channel(green) << 8) | (channel(blue) << 16);
}

/** A CSS colour with a share of its opacity. */
export function translucent(css: string, share: number): string {
  const color = colord(css);
  return color.alpha(color.alpha() * share).toHex();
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
